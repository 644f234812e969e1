version: 1
id: fragment-kept
parser: texting_robots
parser_version: 0.2.2
kind: fault
cause: fragment-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /$
  agent: examplebot
  url: /#
  asks: verdict
  got: allow
