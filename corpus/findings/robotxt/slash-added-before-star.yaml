version: 1
id: slash-added-before-star
parser: robotxt
parser_version: 0.7.0
kind: fault
cause: slash-added-before-star
witnesses:
- robots: |
    User-agent: *
    Disallow: */
  agent: examplebot
  url: /
  asks: verdict
  got: allow
