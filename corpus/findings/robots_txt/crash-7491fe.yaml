version: 1
id: crash-7491fe
parser: robots_txt
parser_version: 0.7.0
kind: fault
witnesses:
- robots: |
    User-agent:
    Disallow: /z
  agent: examplebot
  url: /é
  asks: verdict
  got: crashed
