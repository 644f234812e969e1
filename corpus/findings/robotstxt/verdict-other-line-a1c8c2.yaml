version: 1
id: verdict-other-line-a1c8c2
parser: robotstxt
parser_version: 0.3.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    \t:
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
