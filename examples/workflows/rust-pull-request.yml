name: robots.txt conformance
on: pull_request
permissions: { contents: read }
jobs:
  conformance:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: OWNER/robots-conformance@main
        with:
          rust-test: conformance
