version: 1
id: unicode-spaces-trimmed
parser: robots-txt-guard
parser_version: 1.0.2
kind: fault
cause: unicode-spaces-trimmed
witnesses:
- robots: |
    User-agent: *
    Disallow: /\xC2\xA0
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
