version: 1
id: slash-added
parser: robots-txt-guard
parser_version: 1.0.2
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
