version: 1
id: sitemap-splits-group
parser: robots-parser
parser_version: 3.0.1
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
