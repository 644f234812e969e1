version: 1
id: verdict-star-c512df
parser: robots-txt-guard
parser_version: 1.0.2
kind: fault
witnesses:
- robots: |
    User-agent: a
    Disallow: /
    Allow: /*
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /
    Allow: /*
    User-agent: *
    Allow: /
  agent: examplebot
  url: /
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /
    Allow: /b
    Allow: /*
  agent: examplebot
  url: /%62
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /
    Allow: /*
  agent: examplebot
  url: /robots.txt
  asks: verdict
  got: disallow
- robots: |
    User-agent: *
    Disallow: /
    Allow: /*
    Allow: /1
  agent: examplebot
  url: /%31
  asks: verdict
  got: disallow
