version: 1
id: fractional-delay-ignored
parser: cylon
parser_version: 0.3.3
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
