version: 1
id: crash-df772c
parser: webrobots
parser_version: 0.1.2
kind: fault
witnesses:
- robots: |
    User-agent: z
    Disallow: /é%F8
  agent: examplebot
  url: /
  asks: verdict
  got: crashed
