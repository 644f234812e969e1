version: 1
id: star-literal
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: star-literal
witnesses:
- robots: |
    User-agent: *
    Disallow: /*
  agent: examplebot
  url: /
  asks: verdict
  got: allow
