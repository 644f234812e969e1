version: 1
id: unknown-record-splits-group
parser: robotstxt
parser_version: 0.3.0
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
