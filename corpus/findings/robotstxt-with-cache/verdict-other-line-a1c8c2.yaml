version: 1
id: verdict-other-line-a1c8c2
parser: robotstxt-with-cache
parser_version: 0.4.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    \t:
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    \{8333:é\}/
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    \{8333:é\}w:
    Disallow: /
  agent: examplebot
  url: /abaa/
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: /z#\{8327:é\}\x20/
    Disallow: / #:
  agent: examplebot
  url: /bbababbbb
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    #\{8332:é\}D
    Disallow: /z
    User-agent: *
  agent: examplebot
  url: /bab:b
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: / #\{8326:é\}
    Allow: /\r
  agent: examplebot
  url: /xb
  asks: verdict
  got: disallow
