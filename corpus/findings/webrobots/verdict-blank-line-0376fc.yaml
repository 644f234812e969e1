version: 1
id: verdict-blank-line-0376fc
parser: webrobots
parser_version: 0.1.2
kind: fault
witnesses:
- robots: |
    User-agent: *

    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
