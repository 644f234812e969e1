version: 1
id: groupless-rules-apply
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: groupless-rules-apply
witnesses:
- robots: |
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
