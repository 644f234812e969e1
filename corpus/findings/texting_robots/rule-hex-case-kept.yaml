version: 1
id: rule-hex-case-kept
parser: texting_robots
parser_version: 0.2.2
kind: fault
cause: rule-hex-case-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /%c3%a9
  agent: examplebot
  url: /é
  asks: verdict
  got: allow
