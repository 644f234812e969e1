version: 1
id: agent-substring-matches
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: agent-substring-matches
witnesses:
- robots: |
    User-agent: a
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
