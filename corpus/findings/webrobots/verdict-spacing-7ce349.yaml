version: 1
id: verdict-spacing-7ce349
parser: webrobots
parser_version: 0.1.2
kind: fault
witnesses:
- robots: |
    User-agent: *
    \tDisallow:/
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    \x20Sitemap:http://aa/
  agent: examplebot
  url: /
  asks: sitemaps
  got: '[]'
