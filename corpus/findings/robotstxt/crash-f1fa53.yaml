version: 1
id: crash-f1fa53
parser: robotstxt
parser_version: 0.3.0
kind: fault
witnesses:
- robots: |
    Crawl-delay: aaa\{5550:ツ\}
  agent: examplebot
  url: /
  asks: verdict
  got: crashed
