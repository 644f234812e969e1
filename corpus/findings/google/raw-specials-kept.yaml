version: 1
id: raw-specials-kept
parser: google
parser_version: 1.0.8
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
