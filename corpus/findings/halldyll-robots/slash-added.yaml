version: 1
id: slash-added
parser: halldyll-robots
parser_version: 0.1.0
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
