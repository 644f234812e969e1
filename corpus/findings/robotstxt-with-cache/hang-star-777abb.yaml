version: 1
id: hang-star-777abb
parser: robotstxt-with-cache
parser_version: 0.4.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /\{256:*a\}b
  agent: examplebot
  url: /\{1024:a\}
  asks: verdict
  got: timed out
