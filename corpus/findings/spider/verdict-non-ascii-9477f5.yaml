version: 1
id: verdict-non-ascii-9477f5
parser: spider
parser_version: 2.53.9
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /%C4
  agent: examplebot
  url: /%C4
  asks: verdict
  got: allow
