version: 1
id: agent-prefix-matches
parser: halldyll-robots
parser_version: 0.1.0
kind: fault
cause: agent-prefix-matches
witnesses:
- robots: |
    User-agent: a
    Disallow: /
  agent: aa
  url: /
  asks: verdict
  got: disallow
