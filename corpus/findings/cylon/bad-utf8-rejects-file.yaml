version: 1
id: bad-utf8-rejects-file
parser: cylon
parser_version: 0.3.3
kind: fault
cause: bad-utf8-rejects-file
witnesses:
- robots: |
    \xE9
  agent: examplebot
  url: /
  asks: verdict
  got: rejected
