version: 1
id: cr-not-a-line-end
parser: robots_txt
parser_version: 0.7.0
kind: fault
cause: cr-not-a-line-end
witnesses:
- robots: |
    User-agent: *\rDisallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
