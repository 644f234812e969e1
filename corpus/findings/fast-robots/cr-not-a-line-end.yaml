version: 1
id: cr-not-a-line-end
parser: fast-robots
parser_version: 0.1.5
kind: fault
cause: cr-not-a-line-end
witnesses:
- robots: |
    User-agent: *\rDisallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
