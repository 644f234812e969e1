version: 1
id: ruleless-group-ignored
parser: robots-parser
parser_version: 3.0.1
kind: fault
cause: ruleless-group-ignored
witnesses:
- robots: |
    User-agent: *
    Disallow: /
    User-agent: a
  agent: a
  url: /
  asks: verdict
  got: disallow
