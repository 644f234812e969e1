version: 1
id: bom-kept
parser: robots_txt
parser_version: 0.7.0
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
