version: 1
id: version-kept
parser: robotstxt-rs
parser_version: 0.1.4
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
