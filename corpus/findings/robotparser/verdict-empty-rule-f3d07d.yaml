version: 1
id: verdict-empty-rule-f3d07d
parser: robotparser
parser_version: 0.11.0
kind: fault
witnesses:
- robots: |
    User-agent: a
    Disallow:
    User-agent: a
    Disallow: /
  agent: a
  url: /
  asks: verdict
  got: allow
