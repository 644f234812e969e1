version: 1
id: url-hex-case-kept
parser: cylon
parser_version: 0.3.3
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
