version: 1
id: agent-substring-matches
parser: urllib.robotparser
parser_version: 3.11.7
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
