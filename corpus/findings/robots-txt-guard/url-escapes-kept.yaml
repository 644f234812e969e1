version: 1
id: url-escapes-kept
parser: robots-txt-guard
parser_version: 1.0.2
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
