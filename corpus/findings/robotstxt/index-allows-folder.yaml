version: 1
id: index-allows-folder
parser: robotstxt
parser_version: 0.3.0
kind: fault
cause: index-allows-folder
witnesses:
- robots: |
    User-agent: *
    Allow: /index.htm
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
