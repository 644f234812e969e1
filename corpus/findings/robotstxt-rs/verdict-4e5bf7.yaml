version: 1
id: verdict-4e5bf7
parser: robotstxt-rs
parser_version: 0.1.4
kind: fault
witnesses:
- robots: |
    User-agent: *
    Allow: /z
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /z
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
