version: 1
id: first-match-wins
parser: robots_txt
parser_version: 0.7.0
kind: fault
cause: first-match-wins
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    Allow: /
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
