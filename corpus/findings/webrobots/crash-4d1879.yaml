version: 1
id: crash-4d1879
parser: webrobots
parser_version: 0.1.2
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /é
  agent: examplebot
  url: /%C2%85
  asks: verdict
  got: crashed
