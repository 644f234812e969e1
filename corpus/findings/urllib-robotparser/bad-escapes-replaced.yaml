version: 1
id: bad-escapes-replaced
parser: urllib.robotparser
parser_version: 3.11.7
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
