version: 1
id: verdict-star-0c5ecd
parser: spider
parser_version: 2.53.9
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /*a
  agent: examplebot
  url: /a
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: */
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: /**
  agent: examplebot
  url: /
  asks: verdict
  got: allow
