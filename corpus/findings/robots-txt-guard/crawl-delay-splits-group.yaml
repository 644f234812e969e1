version: 1
id: crawl-delay-splits-group
parser: robots-txt-guard
parser_version: 1.0.2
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
