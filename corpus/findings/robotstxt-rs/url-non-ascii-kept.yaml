version: 1
id: url-non-ascii-kept
parser: robotstxt-rs
parser_version: 0.1.4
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
