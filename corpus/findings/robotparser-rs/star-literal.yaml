version: 1
id: star-literal
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
cause: star-literal
witnesses:
- robots: |
    User-agent: *
    Disallow: /*
  agent: examplebot
  url: /
  asks: verdict
  got: allow
