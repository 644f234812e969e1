version: 1
id: rule-hex-case-kept
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: rule-hex-case-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /%c3%a9
  agent: examplebot
  url: /é
  asks: verdict
  got: allow
