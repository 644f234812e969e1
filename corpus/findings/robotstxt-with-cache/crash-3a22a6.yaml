version: 1
id: crash-3a22a6
parser: robotstxt-with-cache
parser_version: 0.4.0
kind: fault
witnesses:
- robots: |+
    \{8334:é\}

  agent: examplebot
  url: /
  asks: verdict
  got: crashed
