version: 1
id: verdict-comment-empty-rule-555842
parser: webrobots
parser_version: 0.1.2
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow:#
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
