version: 1
id: verdict-escape-x23-5f7301
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /%23
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
