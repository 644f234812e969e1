version: 1
id: crawl-delay-splits-group
parser: cylon
parser_version: 0.3.3
kind: fault
cause: crawl-delay-splits-group
witnesses:
- robots: |
    User-agent: *
    Crawl-delay: 1
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
