version: 1
id: raw-specials-kept
parser: halldyll-robots
parser_version: 0.1.0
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
