version: 1
id: version-kept
parser: fast-robots-matcher
parser_version: 0.1.5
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
