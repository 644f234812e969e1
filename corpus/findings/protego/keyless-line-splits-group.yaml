version: 1
id: keyless-line-splits-group
parser: protego
parser_version: 0.7.0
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
