version: 1
id: hang-star-777abb
parser: cylon
parser_version: 0.3.3
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /\{16381:b\}aab
    Disallow: /\{6064:b\}*\{10316:b\}aab$
    Disallow:
    Disallow: /a*/
    Disallow: /a*/
    Disallow: /a$
  agent: examplebot
  url: /\{16380:b\}aa\{10317:b\}aab
  asks: verdict
  got: timed out
