version: 1
id: path-case-ignored
parser: robots_txt
parser_version: 0.7.0
kind: fault
cause: path-case-ignored
witnesses:
- robots: |
    User-agent: *
    Disallow: /a
  agent: examplebot
  url: /A
  asks: verdict
  got: disallow
