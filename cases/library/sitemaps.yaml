# yaml-language-server: $schema=../schema.json
version: 1
topic: sitemaps
cases:
  # Where Sitemap lines count
  - id: sitemap-needs-no-group
    fact: A Sitemap line counts in a file with no groups.
    level: convention
    clause: sitemap
    robots: |
      Sitemap: https://example.com/map.xml
    checks:
      - sitemaps: [https://example.com/map.xml]
      - {allow: /a, level: must}

  - id: sitemap-counts-anywhere
    fact: Sitemap lines count before, inside and after a group.
    level: convention
    clause: sitemap
    robots: |
      Sitemap: https://example.com/before.xml
      User-agent: *
      Sitemap: https://example.com/inside.xml
      Disallow: /a

      Sitemap: https://example.com/after.xml
    checks:
      - sitemaps: [https://example.com/before.xml, https://example.com/inside.xml, https://example.com/after.xml]

  - id: sitemap-belongs-to-no-group
    fact: A Sitemap line inside another agent's group is there for every agent.
    level: convention
    clause: sitemap
    note: Catches a parser that skips other agents' groups, or stops reading after its own.
    robots: |
      User-agent: firstbot
      Disallow: /a
      Sitemap: https://example.com/one.xml
      User-agent: examplebot
      Disallow: /b
      User-agent: *
      Disallow: /c
      Sitemap: https://example.com/two.xml
    checks:
      - sitemaps: [https://example.com/one.xml, https://example.com/two.xml]
      - {sitemaps: [https://example.com/one.xml, https://example.com/two.xml], agent: otherbot}

  - id: blocked-sitemap-is-listed
    fact: A sitemap is listed even when the rules block its URL.
    level: convention
    clause: sitemap
    robots: |
      User-agent: *
      Disallow: /
      Sitemap: https://example.com/map.xml
    checks:
      - sitemaps: [https://example.com/map.xml]

  - id: other-urls-are-not-sitemaps
    fact: Only Sitemap lines name sitemaps.
    level: convention
    clause: sitemap
    robots: |
      # Sitemap: https://example.com/old.xml
      License: https://example.com/license.xml
      Host: https://example.com
      User-agent: *
      Allow: /sitemap.xml
    checks:
      - sitemaps: []

  - id: sitemap-key-ignores-case
    fact: The Sitemap key may be written in any case.
    level: convention
    clause: sitemap
    robots: |
      sitemap: https://example.com/a.xml
      SITEMAP: https://example.com/b.xml
      SiteMap: https://example.com/c.xml
    checks:
      - sitemaps: [https://example.com/a.xml, https://example.com/b.xml, https://example.com/c.xml]

  - id: sitemap-ignores-whitespace
    fact: Whitespace around a Sitemap's key and value is optional and ignored.
    level: convention
    clause: sitemap
    robots: |
      Sitemap:https://example.com/a.xml
        Sitemap : https://example.com/b.xml\x20
      Sitemap:\thttps://example.com/c.xml\t
    checks:
      - sitemaps: [https://example.com/a.xml, https://example.com/b.xml, https://example.com/c.xml]

  - id: sitemap-drops-comment
    fact: A comment after a Sitemap's URL is no part of it.
    level: convention
    clause: sitemap
    robots: |
      Sitemap: https://example.com/map.xml # rebuilt nightly
    checks:
      - sitemaps: [https://example.com/map.xml]

  - id: sitemap-drops-carriage-return
    fact: The carriage return of a CRLF is no part of a Sitemap's URL.
    level: convention
    clause: sitemap
    robots: |
      Sitemap: https://example.com/a.xml\r
      Sitemap: https://example.com/b.xml\r
    checks:
      - sitemaps: [https://example.com/a.xml, https://example.com/b.xml]

  - id: last-sitemap-needs-no-newline
    fact: A Sitemap on the last line counts in full without a line end.
    level: convention
    clause: no-final-newline
    robots: |-
      Sitemap: https://example.com/map.xml
    checks:
      - sitemaps: [https://example.com/map.xml]

  - id: bom-before-sitemap
    fact: A byte order mark does not hide a Sitemap on the first line.
    level: convention
    clause: bom
    robots: |
      \xEF\xBB\xBFSitemap: https://example.com/map.xml
    checks:
      - sitemaps: [https://example.com/map.xml]

  # Values
  - id: sitemap-keeps-case
    fact: A Sitemap's URL keeps its case, so two that differ only in case are both listed.
    level: convention
    clause: sitemap
    sources: [https://github.com/crawler-commons/crawler-commons/issues/25]
    robots: |
      Sitemap: https://example.com/Maps/Index.xml
      Sitemap: https://example.com/maps/index.xml
    checks:
      - sitemaps: [https://example.com/Maps/Index.xml, https://example.com/maps/index.xml]

  - id: sitemap-may-be-on-another-host
    fact: A sitemap may be on another host, scheme or port.
    level: convention
    clause: sitemap
    robots: |
      Sitemap: https://cdn.example.org/map.xml
      Sitemap: http://example.com:8080/map.xml
    checks:
      - sitemaps: [https://cdn.example.org/map.xml, http://example.com:8080/map.xml]

  - id: sitemap-keeps-query
    fact: A Sitemap's URL keeps its query, commas and semicolons included.
    level: convention
    clause: sitemap
    robots: |
      Sitemap: https://example.com/index.php?map=posts,pages&part=1;2
    checks:
      - sitemaps: ['https://example.com/index.php?map=posts,pages&part=1;2']

  - id: sitemap-keeps-escapes
    fact: Escapes in a Sitemap's URL are neither decoded nor encoded again.
    level: convention
    clause: sitemap
    robots: |
      Sitemap: https://example.com/a%20b%2Fc%23d%C3%A9.xml
    checks:
      - sitemaps: [https://example.com/a%20b%2Fc%23d%C3%A9.xml]

  - id: sitemap-needs-no-xml-suffix
    fact: A Sitemap's URL may end in anything.
    level: convention
    clause: sitemap
    robots: |
      Sitemap: https://example.com/map.xml.gz
      Sitemap: https://example.com/urls.txt
      Sitemap: https://example.com/feed/
    checks:
      - sitemaps: [https://example.com/map.xml.gz, https://example.com/urls.txt, https://example.com/feed/]

  - id: sitemaps-keep-order
    fact: Sitemaps are listed in the order of the file.
    level: open
    clause: open-sitemap-value
    robots: |
      Sitemap: https://example.com/b.xml
      Sitemap: https://example.com/c.xml
      Sitemap: https://example.com/a.xml
    checks:
      - sitemaps: [https://example.com/b.xml, https://example.com/c.xml, https://example.com/a.xml]

  - id: repeated-sitemap-is-kept
    fact: A sitemap named twice is listed twice.
    level: open
    clause: open-sitemap-value
    robots: |
      Sitemap: https://example.com/map.xml
      Sitemap: https://example.com/map.xml
    checks:
      - sitemaps: [https://example.com/map.xml, https://example.com/map.xml]

  - id: relative-sitemap-is-kept
    fact: A relative Sitemap value is listed as written.
    level: open
    clause: open-sitemap-value
    sources: [https://github.com/crawler-commons/crawler-commons/issues/32]
    note: The sitemap protocol asks for a full URL. Parsers drop, keep or resolve anything less.
    robots: |
      Sitemap: /map.xml
    checks:
      - sitemaps: [/map.xml]
      - {allow: /a, level: must}

  - id: empty-sitemap-is-dropped
    fact: A Sitemap line with no value lists nothing.
    level: open
    clause: open-sitemap-value
    robots: |
      Sitemap:
      Sitemap: https://example.com/map.xml
    checks:
      - sitemaps: [https://example.com/map.xml]

  - id: hash-cuts-sitemap
    fact: A hash inside a Sitemap's URL starts a comment.
    level: open
    clause: open-sitemap-value
    robots: |
      Sitemap: https://example.com/map.xml#part
    checks:
      - sitemaps: [https://example.com/map.xml]

  - id: non-ascii-sitemap-is-kept
    fact: A Sitemap's URL with non-ASCII letters is listed as written.
    level: open
    clause: open-sitemap-value
    robots: |
      Sitemap: https://example.com/café.xml
    checks:
      - sitemaps: [https://example.com/café.xml]

  - id: misspelt-sitemap-is-ignored
    fact: A misspelt Sitemap key lists nothing.
    level: open
    clause: open-misspelt-keys
    robots: |
      Site-map: https://example.com/a.xml
      Sitemaps: https://example.com/b.xml
    checks:
      - sitemaps: []
