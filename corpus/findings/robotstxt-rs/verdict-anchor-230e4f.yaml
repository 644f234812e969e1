version: 1
id: verdict-anchor-230e4f
parser: robotstxt-rs
parser_version: 0.1.4
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    User-agent: z
    Allow: /$
  agent: examplebot
  url: /
  asks: verdict
  got: allow
