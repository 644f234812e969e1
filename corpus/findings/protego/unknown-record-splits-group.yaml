version: 1
id: unknown-record-splits-group
parser: protego
parser_version: 0.7.0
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
