version: 1
id: robots-txt-not-exempt
parser: robots_txt
parser_version: 0.7.0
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
