version: 1
id: rule-non-ascii-kept
parser: robots-txt-guard
parser_version: 1.0.2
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
