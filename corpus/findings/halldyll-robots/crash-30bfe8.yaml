version: 1
id: crash-30bfe8
parser: halldyll-robots
parser_version: 0.1.0
kind: fault
witnesses:
- robots: |
    User-agent:
    Disallow: /*a
  agent: examplebot
  url: /é
  asks: verdict
  got: crashed
