version: 1
id: keyless-line-splits-group
parser: robots-txt-guard
parser_version: 1.0.2
kind: fault
cause: keyless-line-splits-group
witnesses:
- robots: |
    User-agent: *
    :
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
