version: 1
id: disallow-wins-ties
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: disallow-wins-ties
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    Allow: /
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
