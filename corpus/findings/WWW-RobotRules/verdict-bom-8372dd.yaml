version: 1
id: verdict-bom-8372dd
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
witnesses:
- robots: |
    \xEF\xBB\xBFUser-agent: *
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
