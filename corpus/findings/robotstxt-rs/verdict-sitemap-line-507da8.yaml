version: 1
id: verdict-sitemap-line-507da8
parser: robotstxt-rs
parser_version: 0.1.4
kind: fault
witnesses:
- robots: |
    User-agent: *
    Sitemap:
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
