version: 1
id: empty-disallow-allows-all
parser: robots_txt
parser_version: 0.7.0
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
