version: 1
id: url-hex-case-kept
parser: texting_robots
parser_version: 0.2.2
kind: fault
cause: url-hex-case-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /é
  agent: examplebot
  url: /%c3%a9
  asks: verdict
  got: allow
