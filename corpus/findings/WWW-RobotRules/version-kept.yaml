version: 1
id: version-kept
parser: WWW::RobotRules
parser_version: '6.02'
kind: fault
cause: version-kept
witnesses:
- robots: |
    User-agent: a/
    Disallow: /
  agent: a
  url: /
  asks: verdict
  got: allow
