version: 1
id: url-hex-case-kept
parser: robotstxt-with-cache
parser_version: 0.4.0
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
