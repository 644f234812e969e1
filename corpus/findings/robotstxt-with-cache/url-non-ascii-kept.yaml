version: 1
id: url-non-ascii-kept
parser: robotstxt-with-cache
parser_version: 0.4.0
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
