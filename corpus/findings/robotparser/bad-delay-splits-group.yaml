version: 1
id: bad-delay-splits-group
parser: robotparser
parser_version: 0.11.0
kind: fault
cause: bad-delay-splits-group
witnesses:
- robots: |
    User-agent: *
    Crawl-delay:
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
