version: 1
id: blank-line-ends-group
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: blank-line-ends-group
witnesses:
- robots: |
    User-agent: *

    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
