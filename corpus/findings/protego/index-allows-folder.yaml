version: 1
id: index-allows-folder
parser: protego
parser_version: 0.7.0
kind: fault
cause: index-allows-folder
witnesses:
- robots: |
    User-agent: *
    Allow: /index.html
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
