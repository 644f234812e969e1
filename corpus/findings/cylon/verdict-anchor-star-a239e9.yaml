version: 1
id: verdict-anchor-star-a239e9
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /*$
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: *$
  agent: examplebot
  url: /a
  asks: verdict
  got: allow
