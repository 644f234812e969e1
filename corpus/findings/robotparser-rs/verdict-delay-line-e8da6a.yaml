version: 1
id: verdict-delay-line-e8da6a
parser: robotparser-rs
parser_version: 0.1.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Crawl-delay:
    User-agent: z
    User-agent: *
    Disallow: /
  agent: z
  url: /
  asks: verdict
  got: allow
