version: 1
id: verdict-a344bc
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    Disallow: /
    User-agent: *
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: a
    User-agent: *
    Disallow: /
    User-agent: aa
  agent: aaa
  url: /
  asks: verdict
  got: allow
- robots: |
    Disallow: /
    User-agent: *
    Crawl-delay: 1
  agent: examplebot
  url: /
  asks: delay
  got: no delay
