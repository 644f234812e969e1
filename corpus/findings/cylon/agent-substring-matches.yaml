version: 1
id: agent-substring-matches
parser: cylon
parser_version: 0.3.3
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
