version: 1
id: version-kept
parser: cylon
parser_version: 0.3.3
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
