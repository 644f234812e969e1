version: 1
id: verdict-cr-star-ffd706
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /a
    Disallow: /*\rDisallow: /
  agent: examplebot
  url: /a
  asks: verdict
  got: allow
