version: 1
id: crawl-delay-splits-group
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
cause: crawl-delay-splits-group
witnesses:
- robots: |
    User-agent: *
    Crawl-delay: 1
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
