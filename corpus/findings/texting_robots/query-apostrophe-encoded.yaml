version: 1
id: query-apostrophe-encoded
parser: texting_robots
parser_version: 0.2.2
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
