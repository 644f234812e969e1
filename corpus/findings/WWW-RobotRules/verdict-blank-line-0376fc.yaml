version: 1
id: verdict-blank-line-0376fc
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
witnesses:
- robots: |
    User-agent: *
    \t
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
