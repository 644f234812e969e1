# In the repository's settings, choose GitHub Actions as the source of Pages.
name: Publish the report

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  report:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-python@v7
        with:
          # The last is python3, and the other the second CPython parser.
          python-version: |
            3.14
            3.11
      - run: scripts/system-packages
      - run: cargo install --locked --path crates/cli --features heavy --target-dir target
      - run: robots-conformance install
      - name: Get the real files
        uses: actions/checkout@v7
        with:
          repository: scrapy/protego
          sparse-checkout: tests/test_data
          path: protego
          persist-credentials: false
      # Status 1 is for a fault without a cause, which the report is there to show.
      - name: Survey them
        run: |
          robots-conformance survey protego/tests/test_data --source "Protego's test data" \
            --format json > survey.json || [ $? -eq 1 ]
          jq --exit-status .complete survey.json
      - run: robots-conformance report --require-all --survey survey.json --out site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: report
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
