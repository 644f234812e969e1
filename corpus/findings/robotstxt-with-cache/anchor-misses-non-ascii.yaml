version: 1
id: anchor-misses-non-ascii
parser: robotstxt-with-cache
parser_version: 0.4.0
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
