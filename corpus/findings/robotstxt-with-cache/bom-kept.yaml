version: 1
id: bom-kept
parser: robotstxt-with-cache
parser_version: 0.4.0
kind: fault
cause: bom-kept
witnesses:
- robots: |
    \xEF\xBB\xBFUser-agent: *
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
