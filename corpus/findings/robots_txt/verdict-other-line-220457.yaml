version: 1
id: verdict-other-line-220457
parser: robots_txt
parser_version: 0.7.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    a
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    a
    Crawl-delay: 1
  agent: examplebot
  url: /
  asks: delay
  got: no delay
- robots: |
    Sitemap: http://b/\ra
  agent: examplebot
  url: /
  asks: sitemaps
  got: '[http://b/a]'
