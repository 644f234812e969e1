version: 1
id: anchor-takes-first-occurrence
parser: fast-robots-matcher
parser_version: 0.1.5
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
