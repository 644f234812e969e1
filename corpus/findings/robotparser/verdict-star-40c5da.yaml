version: 1
id: verdict-star-40c5da
parser: robotparser
parser_version: 0.11.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    Allow: /
    Allow: /*
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: a
    Disallow: /
    User-agent: a
    Allow: *a
  agent: examplebot
  url: /a
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /
    Allow: /*
  agent: examplebot
  url: /robots.txt
  asks: verdict
  got: disallow
