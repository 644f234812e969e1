version: 1
id: verdict-x2f-bead9c
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: //
  agent: examplebot
  url: //
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: /
  agent: examplebot
  url: https://example.com
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: /
  agent: examplebot
  url: https://example.com?
  asks: verdict
  got: allow
