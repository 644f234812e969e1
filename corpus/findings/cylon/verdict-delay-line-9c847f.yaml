version: 1
id: verdict-delay-line-9c847f
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    Crawl-delay:
    User-agent: *
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
