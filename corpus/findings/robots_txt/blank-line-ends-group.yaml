version: 1
id: blank-line-ends-group
parser: robots_txt
parser_version: 0.7.0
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
