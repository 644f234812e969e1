version: 1
id: verdict-cr-c65335
parser: webrobots
parser_version: 0.1.2
kind: fault
witnesses:
- robots: |-
    User-agent: *
    Disallow: /\r
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: *\r
    Crawl-delay: 1
  agent: examplebot
  url: /
  asks: delay
  got: no delay
