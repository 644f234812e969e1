name: robots.txt conformance
on: pull_request
permissions: { contents: read }
jobs:
  conformance:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: actions/setup-python@v7
        with: { python-version: "3.13" }
      - run: pip install . pytest
      - uses: OWNER/robots-conformance@main
        with:
          python: tests/test_conformance.py:allows
          cases: pytest -q tests/test_conformance.py
