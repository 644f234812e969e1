version: 1
id: ruleless-group-ignored
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
cause: ruleless-group-ignored
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    User-agent: a
  agent: a
  url: /
  asks: verdict
  got: disallow
