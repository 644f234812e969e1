version: 1
id: verdict-escape-x0b-058e1b
parser: spider
parser_version: 2.53.9
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /%0B
  agent: examplebot
  url: /%0B
  asks: verdict
  got: allow
