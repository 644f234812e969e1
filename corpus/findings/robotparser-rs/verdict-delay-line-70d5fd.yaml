version: 1
id: verdict-delay-line-70d5fd
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    User-agent: a
    User-agent: *
    Crawl-delay: a
  agent: a
  url: /
  asks: verdict
  got: disallow
