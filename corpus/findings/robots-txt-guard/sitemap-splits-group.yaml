version: 1
id: sitemap-splits-group
parser: robots-txt-guard
parser_version: 1.0.2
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
