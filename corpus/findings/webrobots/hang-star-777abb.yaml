version: 1
id: hang-star-777abb
parser: webrobots
parser_version: 0.1.2
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*ab
  agent: examplebot
  url: /\{64:a\}
  asks: verdict
  got: timed out
