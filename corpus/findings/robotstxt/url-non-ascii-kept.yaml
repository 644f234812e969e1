version: 1
id: url-non-ascii-kept
parser: robotstxt
parser_version: 0.3.0
kind: fault
cause: url-non-ascii-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /é
  agent: examplebot
  url: /é
  asks: verdict
  got: allow
