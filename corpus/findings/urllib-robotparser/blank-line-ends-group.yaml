version: 1
id: blank-line-ends-group
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
cause: blank-line-ends-group
witnesses:
- robots: |
    User-agent: *

    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
