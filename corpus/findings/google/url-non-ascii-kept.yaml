version: 1
id: url-non-ascii-kept
parser: google
parser_version: 1.0.8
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
