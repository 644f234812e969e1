version: 1
id: fragment-kept
parser: robotparser
parser_version: 0.11.0
kind: fault
cause: fragment-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /$
  agent: examplebot
  url: /#
  asks: verdict
  got: allow
