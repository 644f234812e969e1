version: 1
id: bom-kept
parser: fast-robots-matcher
parser_version: 0.1.5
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
