version: 1
id: first-group-only
parser: robots-txt-guard
parser_version: 1.0.2
kind: fault
cause: first-group-only
witnesses:
- robots: |
    User-agent: a
    Disallow: /z
    User-agent: a
    Disallow: /
  agent: a
  url: /
  asks: verdict
  got: allow
