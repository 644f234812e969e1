version: 1
id: index-allows-folder
parser: google
parser_version: 1.0.8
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
