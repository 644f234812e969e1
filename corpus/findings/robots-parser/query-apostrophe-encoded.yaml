version: 1
id: query-apostrophe-encoded
parser: robots-parser
parser_version: 3.0.1
kind: fault
cause: query-apostrophe-encoded
witnesses:
- robots: |
    User-agent: *
    Disallow: /?'
  agent: examplebot
  url: /?'
  asks: verdict
  got: allow
