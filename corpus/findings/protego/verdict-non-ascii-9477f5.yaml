version: 1
id: verdict-non-ascii-9477f5
parser: protego
parser_version: 0.7.0
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /%93
  agent: examplebot
  url: /%AD
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /
    Allow: /*%BD
  agent: examplebot
  url: /ཽ
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /*B
  agent: examplebot
  url: /%AE
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /\xE2\x80\xA8
  agent: examplebot
  url: /robots%2Etxt
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    #\xC2\x85disalow /
  agent: examplebot
  url: /robots%2Etxt
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    :\xC2\x85disalow /
  agent: examplebot
  url: /robots%2Etxt
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Crawl-delay: \xE2\x80\xA8disalow /
  agent: examplebot
  url: /robots%2Etxt
  asks: verdict
  got: disallow
