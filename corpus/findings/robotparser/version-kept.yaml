version: 1
id: version-kept
parser: robotparser
parser_version: 0.11.0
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
