version: 1
id: verdict-sitemap-line-77aa7f
parser: spider
parser_version: 2.53.9
kind: fault
witnesses:
- robots: |
    User-agent: *
    Sitemap:
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
