version: 1
id: empty-disallow-allows-all
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
cause: empty-disallow-allows-all
witnesses:
- robots: |
    User-agent: *
    Disallow:
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
