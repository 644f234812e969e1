version: 1
id: verdict-star-c512df
parser: halldyll-robots
parser_version: 0.1.0
kind: fault
witnesses:
- robots: |
    User-agent: a
    Disallow: /a
    Allow: /*
  agent: aa
  url: /a
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /
    Allow: /*$
  agent: examplebot
  url: /a
  asks: verdict
  got: disallow
