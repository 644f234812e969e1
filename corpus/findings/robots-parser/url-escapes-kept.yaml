version: 1
id: url-escapes-kept
parser: robots-parser
parser_version: 3.0.1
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
