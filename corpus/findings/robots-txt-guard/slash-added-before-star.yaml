version: 1
id: slash-added-before-star
parser: robots-txt-guard
parser_version: 1.0.2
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
