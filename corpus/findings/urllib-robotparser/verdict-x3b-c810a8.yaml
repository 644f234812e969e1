version: 1
id: verdict-x3b-c810a8
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
witnesses:
- robots: |
    User-agent: *
    Disallow: /;
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
