version: 1
id: verdict-line-of-16k-323e62
parser: robotstxt
parser_version: 0.3.0
kind: fault
witnesses:
- robots: |
    User-agent: * #\{8325:é\}
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
