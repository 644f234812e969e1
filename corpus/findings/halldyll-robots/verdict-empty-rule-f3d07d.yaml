version: 1
id: verdict-empty-rule-f3d07d
parser: halldyll-robots
parser_version: 0.1.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow:
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow:
    User-agent: z
    Crawl-delay: 1
  agent: examplebot
  url: /
  asks: delay
  got: 1 s
