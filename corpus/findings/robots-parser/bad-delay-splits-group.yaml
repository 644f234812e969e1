version: 1
id: bad-delay-splits-group
parser: robots-parser
parser_version: 3.0.1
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
