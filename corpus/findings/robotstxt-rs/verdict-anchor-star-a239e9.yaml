version: 1
id: verdict-anchor-star-a239e9
parser: robotstxt-rs
parser_version: 0.1.4
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /*$
  agent: examplebot
  url: /a
  asks: verdict
  got: allow
