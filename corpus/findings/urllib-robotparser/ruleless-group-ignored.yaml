version: 1
id: ruleless-group-ignored
parser: urllib.robotparser
parser_version: 3.11.7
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
