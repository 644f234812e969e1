version: 1
id: verdict-anchor-no-slash-3c38ea
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: $
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
