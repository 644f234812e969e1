version: 1
id: groupless-rules-apply
parser: texting_robots
parser_version: 0.2.2
kind: fault
cause: groupless-rules-apply
witnesses:
- robots: |
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
