version: 1
id: first-star-group-only
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
cause: first-star-group-only
witnesses:
- robots: |
    User-agent: *
    Disallow: /z
    User-agent: *
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
