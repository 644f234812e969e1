version: 1
id: agent-substring-matches
parser: robots-txt-guard
parser_version: 1.0.2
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
