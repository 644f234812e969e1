version: 1
id: raw-specials-kept
parser: robots-txt-guard
parser_version: 1.0.2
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
