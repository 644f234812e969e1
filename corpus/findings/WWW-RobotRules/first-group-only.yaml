version: 1
id: first-group-only
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: first-group-only
witnesses:
- robots: |
    User-agent: a
    Disallow: /z
    User-agent: a
    Disallow: /
  agent: a
  url: /
  asks: verdict
  got: allow
