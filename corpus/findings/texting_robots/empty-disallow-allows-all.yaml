version: 1
id: empty-disallow-allows-all
parser: texting_robots
parser_version: 0.2.2
kind: fault
cause: empty-disallow-allows-all
witnesses:
- robots: |
    User-agent: *
    Disallow:
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
