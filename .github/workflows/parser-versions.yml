name: Parser versions

on:
  pull_request:
    paths:
      - crates/adapters/Cargo.toml
      - crates/adapters/scripts/requirements.txt
      - crates/adapters/scripts/package.json

permissions:
  contents: read

jobs:
  against-the-base:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: scripts/system-packages
      - run: FEATURES=heavy scripts/fuzz-versions "$BASE" 60
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: regressions
          path: robots-findings
