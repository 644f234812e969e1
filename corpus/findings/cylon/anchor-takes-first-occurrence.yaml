version: 1
id: anchor-takes-first-occurrence
parser: cylon
parser_version: 0.3.3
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
