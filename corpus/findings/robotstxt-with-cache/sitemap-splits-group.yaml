version: 1
id: sitemap-splits-group
parser: robotstxt-with-cache
parser_version: 0.4.0
kind: fault
cause: sitemap-splits-group
witnesses:
- robots: |
    User-agent: *
    Sitemap: z
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
