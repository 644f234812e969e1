version: 1
id: slash-added-before-url
parser: protego
parser_version: 0.7.0
kind: fault
cause: slash-added-before-url
witnesses:
- robots: |
    User-agent: *
    Disallow: http://
  agent: examplebot
  url: /http://
  asks: verdict
  got: disallow
