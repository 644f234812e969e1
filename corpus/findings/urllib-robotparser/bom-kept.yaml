version: 1
id: bom-kept
parser: urllib.robotparser
parser_version: 3.11.7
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
