version: 1
id: first-wins-ties
parser: robotparser
parser_version: 0.11.0
kind: fault
cause: first-wins-ties
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    Allow: /
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
