version: 1
id: verdict-8a849f
parser: halldyll-robots
parser_version: 0.1.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    User-agent: a
    Disallow: /
    User-agent: *
  agent: a
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: aa
    Disallow: /z
    User-agent: a
    Disallow: /
  agent: aa
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: z
    Crawl-delay: 1
    User-agent: a
  agent: aa
  url: /
  asks: delay
  got: 1 s
