version: 1
id: verdict-empty-rule-45ddf5
parser: robots_txt
parser_version: 0.7.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Allow:
    Disallow: /a
  agent: examplebot
  url: /a
  asks: verdict
  got: allow
