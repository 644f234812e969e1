version: 1
id: bad-delay-splits-group
parser: cylon
parser_version: 0.3.3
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
