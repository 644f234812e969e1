version: 1
id: version-kept
parser: robotxt
parser_version: 0.7.0
kind: fault
cause: version-kept
witnesses:
- robots: |
    User-agent: a/
    Disallow: /
  agent: a
  url: /
  asks: verdict
  got: allow
