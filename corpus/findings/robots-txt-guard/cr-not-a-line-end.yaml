version: 1
id: cr-not-a-line-end
parser: robots-txt-guard
parser_version: 1.0.2
kind: fault
cause: cr-not-a-line-end
witnesses:
- robots: |
    User-agent: *\rDisallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
