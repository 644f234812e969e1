version: 1
id: robots-txt-not-exempt
parser: google
parser_version: 1.0.8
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
