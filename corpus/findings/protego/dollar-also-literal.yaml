version: 1
id: dollar-also-literal
parser: protego
parser_version: 0.7.0
kind: fault
cause: dollar-also-literal
witnesses:
- robots: |
    User-agent: *
    Disallow: /$
  agent: examplebot
  url: /$
  asks: verdict
  got: disallow
