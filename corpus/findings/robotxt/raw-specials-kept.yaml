version: 1
id: raw-specials-kept
parser: robotxt
parser_version: 0.7.0
kind: fault
cause: raw-specials-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /%2A
  agent: examplebot
  url: /*
  asks: verdict
  got: allow
