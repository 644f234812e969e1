version: 1
id: crash-3a22a6
parser: robotstxt
parser_version: 0.3.0
kind: fault
witnesses:
- robots: |+
    \{8334:é\}

  agent: examplebot
  url: /
  asks: verdict
  got: crashed
