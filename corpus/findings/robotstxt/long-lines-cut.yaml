version: 1
id: long-lines-cut
parser: robotstxt
parser_version: 0.3.0
kind: fault
cause: long-lines-cut
witnesses:
- robots: |
    User-agent: *
    Disallow: /\{16700:a\}b
  agent: examplebot
  url: /\{16700:a\}c
  asks: verdict
  got: disallow
