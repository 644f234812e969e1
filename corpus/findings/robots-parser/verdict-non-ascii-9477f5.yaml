version: 1
id: verdict-non-ascii-9477f5
parser: robots-parser
parser_version: 3.0.1
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /\xEF\xBB\xBF
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /*
    Allow: /\xE3\x80\x80\xEF\xBB\xBF
  agent: examplebot
  url: /%E3%80%80%EF%BB%BF
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: *\xEF\xBB\xBF
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Allow: /\xEF\xBB\xBFaa
    Disallow: *a
    Allow: /\xEF\xBB\xBF
  agent: examplebot
  url: /%EF%BB%BF%61a
  asks: verdict
  got: disallow
