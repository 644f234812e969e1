version: 1
id: crash-384d75
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    Allow: /é
  agent: examplebot
  url: /
  asks: verdict
  got: crashed
