version: 1
id: slash-added
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: slash-added
witnesses:
- robots: |
    User-agent: *
    Disallow: a
  agent: examplebot
  url: /a
  asks: verdict
  got: disallow
