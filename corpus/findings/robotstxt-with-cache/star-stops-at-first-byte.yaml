version: 1
id: star-stops-at-first-byte
parser: robotstxt-with-cache
parser_version: 0.4.0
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
