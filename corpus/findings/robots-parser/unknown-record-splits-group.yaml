version: 1
id: unknown-record-splits-group
parser: robots-parser
parser_version: 3.0.1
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
