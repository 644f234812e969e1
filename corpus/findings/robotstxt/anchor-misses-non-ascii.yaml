version: 1
id: anchor-misses-non-ascii
parser: robotstxt
parser_version: 0.3.0
kind: fault
cause: anchor-misses-non-ascii
witnesses:
- robots: |
    User-agent: *
    Disallow: /*a$
  agent: examplebot
  url: /éa
  asks: verdict
  got: allow
