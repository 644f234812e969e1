name: Pull request

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The snapshots of the Perl and Ruby parsers are of Debian 12's packages.
    container: node:20-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Summarise the changed snapshots
        if: github.event_name == 'pull_request'
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          git config --global --add safe.directory "$PWD"
          scripts/snapshot-summary "$BASE" >> "$GITHUB_STEP_SUMMARY"
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: tools
          # The snapshot of urllib.robotparser is of this Python.
          create-args: --channel conda-forge python=3.11.7 actionlint shellcheck
          init-shell: bash
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
        shell: bash -el {0}
