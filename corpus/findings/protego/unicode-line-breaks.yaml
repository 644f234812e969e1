version: 1
id: unicode-line-breaks
parser: protego
parser_version: 0.7.0
kind: fault
cause: unicode-line-breaks
witnesses:
- robots: |
    User-agent: *
    #\xE2\x80\xA8disalow /
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
