version: 1
id: bom-kept
parser: cylon
parser_version: 0.3.3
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
