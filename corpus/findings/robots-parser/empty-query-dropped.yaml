version: 1
id: empty-query-dropped
parser: robots-parser
parser_version: 3.0.1
kind: fault
cause: empty-query-dropped
witnesses:
- robots: |
    User-agent: *
    Disallow: /?
  agent: examplebot
  url: /?
  asks: verdict
  got: allow
