version: 1
id: robots-txt-not-exempt
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
cause: robots-txt-not-exempt
witnesses:
- robots: |
    User-agent: *
    Disallow: /
  agent: examplebot
  url: /robots.txt
  asks: verdict
  got: disallow
