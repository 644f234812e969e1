version: 1
id: star-beats-one-letter
parser: cylon
parser_version: 0.3.3
kind: fault
cause: star-beats-one-letter
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    User-agent: a
  agent: a
  url: /
  asks: verdict
  got: disallow
