version: 1
id: verdict-a344bc
parser: webrobots
parser_version: 0.1.2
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
    User-agent: *
    Disallow: /
    User-agent: z
  agent: examplebot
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
- robots: |
    Disallow: /
    Sitemap: http://a/
  agent: examplebot
  url: /
  asks: sitemaps
  got: '[]'
