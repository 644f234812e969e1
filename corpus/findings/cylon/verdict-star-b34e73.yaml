version: 1
id: verdict-star-b34e73
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /*a
    Disallow: /b
  agent: examplebot
  url: /b
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: *a
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: /%EF%BF%BD%EF%BF%BD
    Disallow: /*
  agent: examplebot
  url: /%EF%BF%BD
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Allow: /a**
    Disallow: /
  agent: examplebot
  url: /a
  asks: verdict
  got: disallow
- robots: |
    User-agent: *#\rDisallow: /
    Disallow: /aa
    Disallow: *a
  agent: examplebot
  url: /a
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: /
    Allow: /**
  agent: examplebot
  url: /robots.txt
  asks: verdict
  got: disallow
