version: 1
id: verdict-anchor-ce3dbc
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /$
    Disallow: /a
  agent: examplebot
  url: /a
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: /éa
    Disallow: /$
  agent: examplebot
  url: /é
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: *
    Allow: *a*$
  agent: examplebot
  url: /a
  asks: verdict
  got: disallow
