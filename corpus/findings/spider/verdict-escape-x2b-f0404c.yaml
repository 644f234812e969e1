version: 1
id: verdict-escape-x2b-f0404c
parser: spider
parser_version: 2.53.9
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /%2B
  agent: examplebot
  url: /%2B
  asks: verdict
  got: allow
