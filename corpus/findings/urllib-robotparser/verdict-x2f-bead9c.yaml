version: 1
id: verdict-x2f-bead9c
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: //
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /%2F
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: //;
  agent: examplebot
  url: //;
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: //?a
  agent: examplebot
  url: //?a
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: /
  agent: examplebot
  url: https://example.com?a
  asks: verdict
  got: allow
