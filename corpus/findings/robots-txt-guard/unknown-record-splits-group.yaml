version: 1
id: unknown-record-splits-group
parser: robots-txt-guard
parser_version: 1.0.2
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
