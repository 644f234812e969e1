version: 1
id: blank-line-ends-group
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
cause: blank-line-ends-group
witnesses:
- robots: |
    User-agent: *

    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
