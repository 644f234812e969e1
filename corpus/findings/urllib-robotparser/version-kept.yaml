version: 1
id: version-kept
parser: urllib.robotparser
parser_version: 3.11.7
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
