version: 1
id: verdict-escape-x24-b23b1d
parser: spider
parser_version: 2.53.9
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /%24
  agent: examplebot
  url: /%24
  asks: verdict
  got: allow
