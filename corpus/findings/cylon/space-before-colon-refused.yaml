version: 1
id: space-before-colon-refused
parser: cylon
parser_version: 0.3.3
kind: fault
cause: space-before-colon-refused
witnesses:
- robots: |
    User-agent: *
    Disallow :/
  agent: examplebot
  url: /
  asks: verdict
  got: allow
