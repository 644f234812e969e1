version: 1
id: verdict-8a849f
parser: robots-txt-guard
parser_version: 1.0.2
kind: fault
witnesses:
- robots: |
    User-agent: a
    User-agent: *
    Disallow: /
    User-agent: aa
  agent: aaa
  url: /
  asks: verdict
  got: allow
- robots: |
    User-agent: a
    Allow: /
    User-agent: aa
    Disallow: /
  agent: aaa
  url: /
  asks: verdict
  got: disallow
