version: 1
id: slash-added
parser: robotxt
parser_version: 0.7.0
kind: fault
cause: slash-added
witnesses:
- robots: |
    User-agent: *
    Disallow: a
  agent: examplebot
  url: /a
  asks: verdict
  got: disallow
