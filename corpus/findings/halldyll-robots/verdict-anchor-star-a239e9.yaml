version: 1
id: verdict-anchor-star-a239e9
parser: halldyll-robots
parser_version: 0.1.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /*$
  agent: examplebot
  url: /a
  asks: verdict
  got: allow
