version: 1
id: crash-99df22
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    Allow : /aé
  agent: examplebot
  url: /
  asks: verdict
  got: crashed
