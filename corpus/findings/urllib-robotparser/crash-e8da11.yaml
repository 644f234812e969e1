version: 1
id: crash-e8da11
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
witnesses:
- robots: |
    User-agent: z
    Disallow: //[
  agent: examplebot
  url: /
  asks: verdict
  got: crashed
