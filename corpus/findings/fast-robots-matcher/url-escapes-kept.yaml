version: 1
id: url-escapes-kept
parser: fast-robots-matcher
parser_version: 0.1.5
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
