version: 1
id: verdict-bom-9892d7
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    \xEF\xBB\xBFUser-agent: z
    Disallow: /
    User-agent: *
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
