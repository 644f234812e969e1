version: 1
id: sitemap-splits-group
parser: robots_txt
parser_version: 0.7.0
kind: fault
cause: sitemap-splits-group
witnesses:
- robots: |
    User-agent: *
    Sitemap: a:a
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
