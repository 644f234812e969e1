version: 1
id: verdict-anchor-e6e3ef
parser: robots-txt-guard
parser_version: 1.0.2
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    Allow: /$
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
