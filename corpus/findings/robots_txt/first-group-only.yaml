version: 1
id: first-group-only
parser: robots_txt
parser_version: 0.7.0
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
