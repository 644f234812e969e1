version: 1
id: crash-f1fa53
parser: robotstxt-with-cache
parser_version: 0.4.0
kind: fault
witnesses:
- robots: |
    Crawl-delay: aaa\{5550:ツ\}
  agent: examplebot
  url: /
  asks: verdict
  got: crashed
