version: 1
id: url-hex-case-kept
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: url-hex-case-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /é
  agent: examplebot
  url: /%c3%a9
  asks: verdict
  got: allow
