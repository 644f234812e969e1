version: 1
id: raw-specials-kept
parser: robots-parser
parser_version: 3.0.1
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
