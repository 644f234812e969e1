version: 1
id: verdict-empty-rule-45ddf5
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Allow:
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
