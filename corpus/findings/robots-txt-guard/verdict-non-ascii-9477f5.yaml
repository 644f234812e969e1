version: 1
id: verdict-non-ascii-9477f5
parser: robots-txt-guard
parser_version: 1.0.2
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
    #\xE2\x80\xA8:
    User-agent: z
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: /*$
  agent: examplebot
  url: /\xE2\x80\xA8
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    Disallow: /**
    Allow: /a
    Disallow: /aà
  agent: examplebot
  url: /a%C3%A0
  asks: verdict
  got: allow
