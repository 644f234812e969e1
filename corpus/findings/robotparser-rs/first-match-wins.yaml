version: 1
id: first-match-wins
parser: robotparser-rs
parser_version: 0.1.0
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
