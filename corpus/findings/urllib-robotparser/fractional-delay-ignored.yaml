version: 1
id: fractional-delay-ignored
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
cause: fractional-delay-ignored
witnesses:
- robots: |
    User-agent: *
    Crawl-delay: 1.5
  agent: examplebot
  url: /
  asks: delay
  got: no delay
