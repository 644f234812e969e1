version: 1
id: crash-c223ce
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    Allow\t :\t /é
  agent: examplebot
  url: /
  asks: verdict
  got: crashed
