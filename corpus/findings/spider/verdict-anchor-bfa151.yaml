version: 1
id: verdict-anchor-bfa151
parser: spider
parser_version: 2.53.9
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /$
  agent: examplebot
  url: /
  asks: verdict
  got: allow
