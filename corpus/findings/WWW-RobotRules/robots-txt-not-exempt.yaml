version: 1
id: robots-txt-not-exempt
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: robots-txt-not-exempt
witnesses:
- robots: |
    User-agent: *
    Disallow: /
  agent: examplebot
  url: /robots.txt
  asks: verdict
  got: disallow
