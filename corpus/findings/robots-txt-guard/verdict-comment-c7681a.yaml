version: 1
id: verdict-comment-c7681a
parser: robots-txt-guard
parser_version: 1.0.2
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /#\xE2\x80\xA8
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |-
    User-agent: *
    Disallow: /#\r
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: 'Sitemap: http://a/\r#\r'
  agent: examplebot
  url: /
  asks: sitemaps
  got: '[http://a/\r#]'
