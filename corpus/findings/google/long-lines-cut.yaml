version: 1
id: long-lines-cut
parser: google
parser_version: 1.0.8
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
