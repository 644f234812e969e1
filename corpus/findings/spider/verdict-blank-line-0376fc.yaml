version: 1
id: verdict-blank-line-0376fc
parser: spider
parser_version: 2.53.9
kind: fault
witnesses:
- robots: |
    User-agent: *

    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: *

    Crawl-delay: 1
  agent: examplebot
  url: /
  asks: delay
  got: no delay
