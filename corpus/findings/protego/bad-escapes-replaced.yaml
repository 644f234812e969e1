version: 1
id: bad-escapes-replaced
parser: protego
parser_version: 0.7.0
kind: fault
cause: bad-escapes-replaced
witnesses:
- robots: |
    User-agent: *
    Disallow: /%E9
  agent: examplebot
  url: /%E8
  asks: verdict
  got: disallow
