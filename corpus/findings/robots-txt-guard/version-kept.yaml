version: 1
id: version-kept
parser: robots-txt-guard
parser_version: 1.0.2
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
