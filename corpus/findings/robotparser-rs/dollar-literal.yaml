version: 1
id: dollar-literal
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
cause: dollar-literal
witnesses:
- robots: |
    User-agent: *
    Disallow: /$
  agent: examplebot
  url: /
  asks: verdict
  got: allow
