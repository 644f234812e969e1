version: 1
id: last-group-only
parser: halldyll-robots
parser_version: 0.1.0
kind: fault
cause: last-group-only
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    User-agent: *
  agent: examplebot
  url: /
  asks: verdict
  got: allow
