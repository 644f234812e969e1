version: 1
id: star-stops-at-first-byte
parser: robotstxt
parser_version: 0.3.0
kind: fault
cause: star-stops-at-first-byte
witnesses:
- robots: |
    User-agent: *
    Disallow: /*ab
  agent: examplebot
  url: /aab
  asks: verdict
  got: allow
