version: 1
id: escaped-slash-decoded
parser: robotparser-rs
parser_version: 0.1.0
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
