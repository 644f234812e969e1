version: 1
id: verdict-empty-rule-45ddf5
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
witnesses:
- robots: |
    User-agent: *
    Allow:
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
