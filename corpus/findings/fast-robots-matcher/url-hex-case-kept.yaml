version: 1
id: url-hex-case-kept
parser: fast-robots-matcher
parser_version: 0.1.5
kind: fault
cause: url-hex-case-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /%C3%A9
  agent: examplebot
  url: /%c3%a9
  asks: verdict
  got: allow
