version: 1
id: agent-substring-matches
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
cause: agent-substring-matches
witnesses:
- robots: |
    User-agent: a
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
