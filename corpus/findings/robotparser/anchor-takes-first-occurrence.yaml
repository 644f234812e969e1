version: 1
id: anchor-takes-first-occurrence
parser: robotparser
parser_version: 0.11.0
kind: fault
cause: anchor-takes-first-occurrence
witnesses:
- robots: |
    User-agent: *
    Disallow: /*a$
  agent: examplebot
  url: /aa
  asks: verdict
  got: allow
