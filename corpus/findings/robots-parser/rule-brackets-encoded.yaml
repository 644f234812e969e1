version: 1
id: rule-brackets-encoded
parser: robots-parser
parser_version: 3.0.1
kind: fault
cause: rule-brackets-encoded
witnesses:
- robots: |
    User-agent: *
    Disallow: /[
  agent: examplebot
  url: /[
  asks: verdict
  got: allow
