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

  - id: many-sitemaps-are-all-kept
    fact: Each of 130 different Sitemap values is reported.
    level: convention
    clause: sitemap
    note: Catches a cap on the number of sitemaps kept.
    robots: '\{130:Sitemap: http://a.example/\i\n\}'
    checks:
      - sitemaps: [
          http://a.example/0, http://a.example/1, http://a.example/2, http://a.example/3, http://a.example/4,
          http://a.example/5, http://a.example/6, http://a.example/7, http://a.example/8, http://a.example/9,
          http://a.example/10, http://a.example/11, http://a.example/12, http://a.example/13, http://a.example/14,
          http://a.example/15, http://a.example/16, http://a.example/17, http://a.example/18, http://a.example/19,
          http://a.example/20, http://a.example/21, http://a.example/22, http://a.example/23, http://a.example/24,
          http://a.example/25, http://a.example/26, http://a.example/27, http://a.example/28, http://a.example/29,
          http://a.example/30, http://a.example/31, http://a.example/32, http://a.example/33, http://a.example/34,
          http://a.example/35, http://a.example/36, http://a.example/37, http://a.example/38, http://a.example/39,
          http://a.example/40, http://a.example/41, http://a.example/42, http://a.example/43, http://a.example/44,
          http://a.example/45, http://a.example/46, http://a.example/47, http://a.example/48, http://a.example/49,
          http://a.example/50, http://a.example/51, http://a.example/52, http://a.example/53, http://a.example/54,
          http://a.example/55, http://a.example/56, http://a.example/57, http://a.example/58, http://a.example/59,
          http://a.example/60, http://a.example/61, http://a.example/62, http://a.example/63, http://a.example/64,
          http://a.example/65, http://a.example/66, http://a.example/67, http://a.example/68, http://a.example/69,
          http://a.example/70, http://a.example/71, http://a.example/72, http://a.example/73, http://a.example/74,
          http://a.example/75, http://a.example/76, http://a.example/77, http://a.example/78, http://a.example/79,
          http://a.example/80, http://a.example/81, http://a.example/82, http://a.example/83, http://a.example/84,
          http://a.example/85, http://a.example/86, http://a.example/87, http://a.example/88, http://a.example/89,
          http://a.example/90, http://a.example/91, http://a.example/92, http://a.example/93, http://a.example/94,
          http://a.example/95, http://a.example/96, http://a.example/97, http://a.example/98, http://a.example/99,
          http://a.example/100, http://a.example/101, http://a.example/102, http://a.example/103, http://a.example/104,
          http://a.example/105, http://a.example/106, http://a.example/107, http://a.example/108, http://a.example/109,
          http://a.example/110, http://a.example/111, http://a.example/112, http://a.example/113, http://a.example/114,
          http://a.example/115, http://a.example/116, http://a.example/117, http://a.example/118, http://a.example/119,
          http://a.example/120, http://a.example/121, http://a.example/122, http://a.example/123, http://a.example/124,
          http://a.example/125, http://a.example/126, http://a.example/127, http://a.example/128, http://a.example/129,
        ]

  - id: sitemap-after-thousands-is-kept
    fact: A Sitemap line that follows 5,000 others is reported.
    level: convention
    clause: sitemap
    note: Catches a cap on the number of Sitemap lines read.
    robots: '\{5000:Sitemap: https://example.com/a.xml\n\}Sitemap: https://example.com/b.xml\n'
    checks:
      - sitemaps: [https://example.com/a.xml, https://example.com/b.xml]

  - id: long-sitemap-value-is-whole
    fact: A Sitemap value of 2,000 octets is reported whole.
    level: convention
    clause: sitemap
    robots: 'Sitemap: https://example.com/\{1976:a\}.xml\n'
    checks:
      - sitemaps: ['https://example.com/\{1976:a\}.xml']
