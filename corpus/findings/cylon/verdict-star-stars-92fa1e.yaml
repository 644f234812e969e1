version: 1
id: verdict-star-stars-92fa1e
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /**
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: **
  agent: examplebot
  url: /
  asks: verdict
  got: allow
