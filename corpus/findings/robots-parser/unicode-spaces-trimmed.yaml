version: 1
id: unicode-spaces-trimmed
parser: robots-parser
parser_version: 3.0.1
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
