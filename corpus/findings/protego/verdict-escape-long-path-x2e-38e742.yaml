version: 1
id: verdict-escape-long-path-x2e-38e742
parser: protego
parser_version: 0.7.0
kind: fault
witnesses:
- robots: |
    User-agent: a
    Disallow: /
  agent: aa
  url: /robots%2Etxt
  asks: verdict
  got: disallow
- robots: |
    User-agent: *#\xC2\x85disalow /
  agent: examplebot
  url: /robot%73.txt
  asks: verdict
  got: disallow
- robots: |
    \xEF\xBB\xBFUser-agent: *
    Allow: /
    User-agent: *
    Disallow: /
  agent: examplebot
  url: /robots%2Etxt
  asks: verdict
  got: disallow
