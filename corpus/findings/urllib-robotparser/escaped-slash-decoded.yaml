version: 1
id: escaped-slash-decoded
parser: urllib.robotparser
parser_version: 3.11.7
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
