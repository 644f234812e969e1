name: robots-conformance
description: Runs the RFC 9309 cases on a robots.txt parser, and fuzzes it against an earlier commit.

inputs:
  rust-test:
    description: For a Rust crate, the name of the test target that runs the suite, such as `conformance`.
  python:
    description: For a Python package that is already installed, what `--python` takes, such as `tests/test_conformance.py:allows`.
  cases:
    description: The shell command that runs the cases. By default it is `cargo test` of that target, or `robots-conformance test`.
  baseline:
    description: The commit or tag to fuzz against. By default it is the base of the pull request, or else the last tag.
    default: ${{ github.event.pull_request.base.sha }}
  seconds:
    description: How long to fuzz.
    default: "60"
  working-directory:
    description: The folder of the crate or package.
    default: .
  artifact:
    description: The name of the artifact in which regressions are kept.
    default: robots-findings

runs:
  using: composite
  steps:
    - id: source
      run: '"$GITHUB_ACTION_PATH/scripts/action" key >> "$GITHUB_OUTPUT"'
      shell: bash
      env:
        PYTHON_PARSER: ${{ inputs.python }}
    - uses: actions/cache@v6
      with:
        path: ${{ runner.temp }}/robots-conformance
        key: ${{ steps.source.outputs.key }}
    - run: '"$GITHUB_ACTION_PATH/scripts/action" run'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        RUST_TEST: ${{ inputs.rust-test }}
        PYTHON_PARSER: ${{ inputs.python }}
        CASES: ${{ inputs.cases }}
        BASELINE: ${{ inputs.baseline }}
        FUZZ_SECONDS: ${{ inputs.seconds }}
    - uses: actions/upload-artifact@v7
      if: failure()
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/robots-findings
        if-no-files-found: ignore
