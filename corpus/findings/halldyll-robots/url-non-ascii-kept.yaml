version: 1
id: url-non-ascii-kept
parser: halldyll-robots
parser_version: 0.1.0
kind: fault
cause: url-non-ascii-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /%C3%A9
  agent: examplebot
  url: /é
  asks: verdict
  got: allow
