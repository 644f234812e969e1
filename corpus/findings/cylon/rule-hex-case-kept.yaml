version: 1
id: rule-hex-case-kept
parser: cylon
parser_version: 0.3.3
kind: fault
cause: rule-hex-case-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /%c3%a9
  agent: examplebot
  url: /%C3%A9
  asks: verdict
  got: allow
