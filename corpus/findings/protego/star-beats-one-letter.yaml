version: 1
id: star-beats-one-letter
parser: protego
parser_version: 0.7.0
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
