version: 1
id: verdict-x2f-bead9c
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: ///
  agent: examplebot
  url: //
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /
  agent: examplebot
  url: https://example.com?a
  asks: verdict
  got: allow
