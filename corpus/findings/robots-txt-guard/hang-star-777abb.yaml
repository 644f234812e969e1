version: 1
id: hang-star-777abb
parser: robots-txt-guard
parser_version: 1.0.2
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*ab
  agent: examplebot
  url: /\{64:a\}
  asks: verdict
  got: timed out
