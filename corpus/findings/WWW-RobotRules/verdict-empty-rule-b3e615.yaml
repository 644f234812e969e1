version: 1
id: verdict-empty-rule-b3e615
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
witnesses:
- robots: |
    Disallow:
    User-agent: *
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
