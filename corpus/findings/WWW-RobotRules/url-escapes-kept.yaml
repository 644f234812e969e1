version: 1
id: url-escapes-kept
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: url-escapes-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /a
  agent: examplebot
  url: /%61
  asks: verdict
  got: allow
