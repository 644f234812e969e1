version: 1
id: agent-prefix-matches
parser: protego
parser_version: 0.7.0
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
