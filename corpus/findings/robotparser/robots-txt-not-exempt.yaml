version: 1
id: robots-txt-not-exempt
parser: robotparser
parser_version: 0.11.0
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
