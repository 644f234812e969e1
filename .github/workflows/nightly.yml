name: Nightly fuzzing

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-24.04
    timeout-minutes: 100
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: Swatinem/rust-cache@v2
        with:
          shared-key: nightly
          workspaces: |
            .
            fuzz
      - uses: actions/setup-python@v7
        with:
          # The last is python3, and the other the second CPython parser.
          python-version: |
            3.14
            3.11
      - run: scripts/nightly tools
      - uses: actions/cache/restore@v6
        with:
          path: fuzz/corpus
          key: fuzz-corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: fuzz-corpus-
      - run: scripts/nightly shard ${{ matrix.shard }} 3600
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: nightly/shard-${{ matrix.shard }}
          retention-days: 7

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: Swatinem/rust-cache@v2
        with:
          shared-key: nightly
          workspaces: |
            .
            fuzz
      - uses: actions/setup-python@v7
        with:
          # The last is python3, and the other the second CPython parser.
          python-version: |
            3.14
            3.11
      - run: scripts/nightly tools
      - uses: actions/cache/restore@v6
        with:
          path: fuzz/corpus
          key: fuzz-corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: fuzz-corpus-
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: nightly
      - run: scripts/nightly merge
      - uses: actions/cache/save@v6
        if: ${{ !cancelled() }}
        with:
          path: fuzz/corpus
          key: fuzz-corpus-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: new-findings
          path: nightly/merged

  newest-releases:
    runs-on: ubuntu-24.04
    timeout-minutes: 100
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-python@v7
        with:
          # The last is python3, and the other the second CPython parser.
          python-version: |
            3.14
            3.11
      - run: scripts/system-packages
      - run: FEATURES=heavy scripts/fuzz-versions newest 120
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: regressions
          path: robots-findings
