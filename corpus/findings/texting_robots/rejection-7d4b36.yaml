version: 1
id: rejection-7d4b36
parser: texting_robots
parser_version: 0.2.2
kind: fault
witnesses:
- robots: |
    Disallow: /\{40:*a\}$
  agent: examplebot
  url: /
  asks: verdict
  got: rejected
