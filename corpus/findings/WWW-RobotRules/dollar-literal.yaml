version: 1
id: dollar-literal
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: dollar-literal
witnesses:
- robots: |
    User-agent: *
    Disallow: /$
  agent: examplebot
  url: /
  asks: verdict
  got: allow
