version: 1
id: verdict-b35478
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
witnesses:
- robots: |
    Disallow: /
    User-agent: z
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    Allow: /a
    Disallow: /
  agent: examplebot
  url: /a
  asks: verdict
  got: disallow
