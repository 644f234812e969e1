version: 1
id: unicode-line-breaks
parser: urllib.robotparser
parser_version: 3.11.7
kind: fault
cause: unicode-line-breaks
witnesses:
- robots: |
    User-agent: *
    #\xE2\x80\xA8disallow:/
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
