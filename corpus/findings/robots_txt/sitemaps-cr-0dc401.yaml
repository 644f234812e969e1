version: 1
id: sitemaps-cr-0dc401
parser: robots_txt
parser_version: 0.7.0
kind: fault
witnesses:
- robots: |
    Sitemap: http://a/\rDisallow: /
  agent: examplebot
  url: /
  asks: sitemaps
  got: '[http://a/Disallow:%20/]'
