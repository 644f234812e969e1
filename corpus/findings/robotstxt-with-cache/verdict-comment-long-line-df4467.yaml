version: 1
id: verdict-comment-long-line-df4467
parser: robotstxt-with-cache
parser_version: 0.4.0
kind: fault
witnesses:
- robots: |
    User-agent: *#\{5551:ツ\}a
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: *
    #\{8332:é\}
    Disallow: /z
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    Sitemap: http://a.bc/z\{5548:ツ\}/
    #\{3490:a\}
    User-agent: *
    Disallow: /
  agent: examplebot
  url: /
  asks: verdict
  got: allow
