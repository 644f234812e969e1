version: 1
id: verdict-e65142
parser: robotparser
parser_version: 0.11.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    User-agent: a
    Disallow: /z
  agent: a
  url: /
  asks: verdict
  got: disallow
