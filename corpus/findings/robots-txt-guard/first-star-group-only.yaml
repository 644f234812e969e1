version: 1
id: first-star-group-only
parser: robots-txt-guard
parser_version: 1.0.2
kind: fault
cause: first-star-group-only
witnesses:
- robots: |
    User-agent: *
    Disallow: /z
    User-agent: *
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
