version: 1
id: bad-delay-splits-group
parser: robots-txt-guard
parser_version: 1.0.2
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
