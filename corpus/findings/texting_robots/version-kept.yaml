version: 1
id: version-kept
parser: texting_robots
parser_version: 0.2.2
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
