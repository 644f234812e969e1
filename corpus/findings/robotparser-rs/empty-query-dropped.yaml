version: 1
id: empty-query-dropped
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
cause: empty-query-dropped
witnesses:
- robots: |
    User-agent: *
    Disallow: /?
  agent: examplebot
  url: /?
  asks: verdict
  got: allow
