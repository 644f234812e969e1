version: 1
id: url-escapes-kept
parser: robotstxt
parser_version: 0.3.0
kind: fault
cause: url-escapes-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /a
  agent: examplebot
  url: /%61
  asks: verdict
  got: allow
