version: 1
id: verdict-comment-c7681a
parser: robotstxt-rs
parser_version: 0.1.4
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /#
  agent: examplebot
  url: /
  asks: verdict
  got: allow
