version: 1
id: verdict-escape-x0a-97ab0d
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /%0A
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
