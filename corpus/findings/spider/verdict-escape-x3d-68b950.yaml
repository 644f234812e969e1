version: 1
id: verdict-escape-x3d-68b950
parser: spider
parser_version: 2.53.9
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /%3D
  agent: examplebot
  url: /%3D
  asks: verdict
  got: allow
