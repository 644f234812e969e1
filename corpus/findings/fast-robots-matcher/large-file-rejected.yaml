version: 1
id: large-file-rejected
parser: fast-robots-matcher
parser_version: 0.1.5
kind: fault
cause: large-file-rejected
witnesses:
- robots: |-
    User-agent: *
    Disallow: /a
    \{8500:# 0123456789012345678901234567890123456789012345678901234567890\n\}
  agent: examplebot
  url: /a
  asks: verdict
  got: rejected
