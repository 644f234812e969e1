version: 1
id: sitemaps-cr-0dc401
parser: robotparser
parser_version: 0.11.0
kind: fault
witnesses:
- robots: |
    Sitemap: http://a/\rDisallow: /
  agent: examplebot
  url: /
  asks: sitemaps
  got: '[http://a/Disallow:%20/]'
- robots: |
    Sitemap: http://b/\ra
  agent: examplebot
  url: /
  asks: sitemaps
  got: '[http://b/a]'
