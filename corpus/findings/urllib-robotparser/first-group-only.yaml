version: 1
id: first-group-only
parser: urllib.robotparser
parser_version: 3.11.7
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
