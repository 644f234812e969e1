version: 1
id: verdict-8a849f
parser: robots_txt
parser_version: 0.7.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    User-agent: *
    User-agent: a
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
  agent: examplebot
  url: /
  asks: delay
  got: no delay
