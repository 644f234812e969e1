version: 1
id: first-match-wins
parser: urllib.robotparser
parser_version: 3.11.7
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
