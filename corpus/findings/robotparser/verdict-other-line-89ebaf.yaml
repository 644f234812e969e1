version: 1
id: verdict-other-line-89ebaf
parser: robotparser
parser_version: 0.11.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    request-rate:
    User-agent: *
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
