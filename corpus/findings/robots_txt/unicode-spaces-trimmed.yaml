version: 1
id: unicode-spaces-trimmed
parser: robots_txt
parser_version: 0.7.0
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
