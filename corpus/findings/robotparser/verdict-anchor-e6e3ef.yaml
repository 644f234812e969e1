version: 1
id: verdict-anchor-e6e3ef
parser: robotparser
parser_version: 0.11.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    Allow: /$
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /*a
    Allow: /*a$
  agent: examplebot
  url: /a
  asks: verdict
  got: disallow
