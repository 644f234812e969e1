version: 1
id: verdict-escape-x7b-473395
parser: spider
parser_version: 2.53.9
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /%7B
  agent: examplebot
  url: /%7B
  asks: verdict
  got: allow
