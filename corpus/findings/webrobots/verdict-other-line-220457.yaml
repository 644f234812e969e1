version: 1
id: verdict-other-line-220457
parser: webrobots
parser_version: 0.1.2
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    a
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    a
    User-agent: *
    Crawl-delay: 1
  agent: examplebot
  url: /
  asks: delay
  got: no delay
- robots: |
    Sitemap: http://b/
    a
  agent: examplebot
  url: /
  asks: sitemaps
  got: '[]'
