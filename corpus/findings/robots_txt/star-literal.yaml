version: 1
id: star-literal
parser: robots_txt
parser_version: 0.7.0
kind: fault
cause: star-literal
witnesses:
- robots: |
    User-agent: *
    Disallow: /*
  agent: examplebot
  url: /
  asks: verdict
  got: allow
