version: 1
id: first-group-only
parser: cylon
parser_version: 0.3.3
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
