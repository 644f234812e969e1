version: 1
id: url-escapes-kept
parser: texting_robots
parser_version: 0.2.2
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
