version: 1
id: dollar-literal
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
cause: dollar-literal
witnesses:
- robots: |
    User-agent: *
    Disallow: /$
  agent: examplebot
  url: /
  asks: verdict
  got: allow
