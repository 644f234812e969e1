version: 1
id: unknown-record-splits-group
parser: robotstxt-with-cache
parser_version: 0.4.0
kind: fault
cause: unknown-record-splits-group
witnesses:
- robots: |
    User-agent: *
    a:
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
