version: 1
id: first-star-group-only
parser: urllib.robotparser
parser_version: 3.11.7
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
