version: 1
id: empty-disallow-allows-all
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
cause: empty-disallow-allows-all
witnesses:
- robots: |
    User-agent: *
    Disallow:
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
