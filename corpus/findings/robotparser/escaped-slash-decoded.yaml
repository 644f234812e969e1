version: 1
id: escaped-slash-decoded
parser: robotparser
parser_version: 0.11.0
kind: fault
cause: escaped-slash-decoded
witnesses:
- robots: |
    User-agent: *
    Disallow: /%2F
  agent: examplebot
  url: //
  asks: verdict
  got: disallow
