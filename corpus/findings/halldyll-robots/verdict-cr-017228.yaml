version: 1
id: verdict-cr-017228
parser: halldyll-robots
parser_version: 0.1.0
kind: fault
witnesses:
- robots: |
    User-agent: a
    Disallow: /\rDisallow: /
    User-agent: a
    User-agent: *
    Disallow: /
  agent: a
  url: /
  asks: verdict
  got: allow
