version: 1
id: unicode-spaces-trimmed
parser: texting_robots
parser_version: 0.2.2
kind: fault
cause: unicode-spaces-trimmed
witnesses:
- robots: |
    Disallow: /\xC2\xA0
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
