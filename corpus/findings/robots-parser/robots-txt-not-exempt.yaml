version: 1
id: robots-txt-not-exempt
parser: robots-parser
parser_version: 3.0.1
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
