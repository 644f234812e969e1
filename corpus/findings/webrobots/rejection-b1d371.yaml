version: 1
id: rejection-b1d371
parser: webrobots
parser_version: 0.1.2
kind: fault
witnesses:
- robots: ''
  agent: examplebot
  url: /é
  asks: verdict
  got: rejected
