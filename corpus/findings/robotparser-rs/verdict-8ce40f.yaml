version: 1
id: verdict-8ce40f
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    User-agent: *
    User-agent: a
    Disallow: /z
  agent: a
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    User-agent: a
    Crawl-delay: 1
    Disallow: /
    User-agent: a
    Disallow: /
  agent: examplebot
  url: /
  asks: delay
  got: no delay
