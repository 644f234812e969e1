version: 1
id: verdict-escape-star-x2a-1bc09e
parser: robots_txt
parser_version: 0.7.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /*
  agent: examplebot
  url: /%2A
  asks: verdict
  got: allow
