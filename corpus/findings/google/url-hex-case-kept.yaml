version: 1
id: url-hex-case-kept
parser: google
parser_version: 1.0.8
kind: fault
cause: url-hex-case-kept
witnesses:
- robots: |
    User-agent: *
    Disallow: /é
  agent: examplebot
  url: /%c3%a9
  asks: verdict
  got: allow
