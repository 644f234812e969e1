version: 1
id: cr-not-a-line-end
parser: cylon
parser_version: 0.3.3
kind: fault
cause: cr-not-a-line-end
witnesses:
- robots: |
    User-agent: *\rDisallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
