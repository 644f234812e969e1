version: 1
id: verdict-bb4a83
parser: spider
parser_version: 2.53.9
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /a
  agent: examplebot
  url: /aa
  asks: verdict
  got: allow
