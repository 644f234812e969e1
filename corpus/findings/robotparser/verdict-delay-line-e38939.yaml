version: 1
id: verdict-delay-line-e38939
parser: robotparser
parser_version: 0.11.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    User-agent: a
    Crawl-delay: a
  agent: a
  url: /
  asks: verdict
  got: disallow
