version: 1
id: bad-utf8-rejects-file
parser: fast-robots
parser_version: 0.1.5
kind: fault
cause: bad-utf8-rejects-file
witnesses:
- robots: |
    \xE9
  agent: examplebot
  url: /
  asks: verdict
  got: rejected
