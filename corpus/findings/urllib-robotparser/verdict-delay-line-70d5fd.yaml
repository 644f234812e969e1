version: 1
id: verdict-delay-line-70d5fd
parser: urllib.robotparser
parser_version: 3.11.7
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
