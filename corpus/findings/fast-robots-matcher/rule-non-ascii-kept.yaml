version: 1
id: rule-non-ascii-kept
parser: fast-robots-matcher
parser_version: 0.1.5
kind: fault
cause: rule-non-ascii-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /é
  agent: examplebot
  url: /%C3%A9
  asks: verdict
  got: allow
