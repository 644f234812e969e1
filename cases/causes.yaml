# The named ways in which parsers differ. Each id is a switch of the reference parser, which says what it does.
# A probe is a file and paths, asked for `examplebot`, on which that switch alone changes an answer.
version: 1
causes:
  - id: bad-utf8-rejects-file
    clause: 2.3.1.5-every-line
    cost: A Latin-1 comment costs a site all its rules.
    probe:
      robots: '# caf\xE9\nUser-agent: *\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: large-file-rejected
    clause: 2.5-limit
    cost: The sites with the most rules have none obeyed.
    probe:
      robots: 'User-agent: *\nDisallow: /a\n\{8500:# 0123456789012345678901234567890123456789012345678901234567890\n\}'
      paths: ['/a', '/b']
  - id: no-size-limit
    clause: open-past-limit
    cost: A hostile file can take unbounded time and memory.
    probe:
      robots: 'User-agent: *\nDisallow: /a\n\{8010:# 0123456789012345678901234567890123456789012345678901234567890\n\}Disallow: /b\n'
      paths: ['/a', '/b', '/c']
  - id: bom-kept
    clause: bom
    cost: A file saved by a Windows editor loses its first group.
    probe:
      robots: '\xEF\xBB\xBFUser-agent: *\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: partial-bom-skipped
    clause: open-partial-bom
    cost: A damaged first line counts here and not elsewhere.
    probe:
      robots: '\xEF\xBBUser-agent: *\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: cr-not-a-line-end
    clause: 2.2-line-ends
    cost: A file with old Mac line ends is read as one line, so nothing is blocked.
    probe:
      robots: 'User-agent: *\rDisallow: /a\r'
      paths: ['/a', '/b']
  - id: unicode-line-breaks
    clause: 2.2-line-ends
    cost: Text in a comment turns into a rule.
    probe:
      robots: 'User-agent: *\nDisallow: /b\n# \xE2\x80\xA8Disallow: /a\n'
      paths: ['/a', '/b', '/c']
  - id: nul-ends-line
    clause: open-bad-bytes
    cost: Text after a NUL turns into a rule.
    probe:
      robots: 'User-agent: *\nDisallow: /b\x00Disallow: /a\n'
      paths: ['/a', '/b', '/c']
  - id: nul-starts-comment
    clause: open-bad-bytes
    cost: A rule with a NUL blocks more than it says.
    probe:
      robots: 'User-agent: *\nDisallow: /b\x00Disallow: /a\n'
      paths: ['/a', '/b', '/c']
  - id: long-lines-cut
    clause: 2.5-limit
    cost: A very long rule matches more than it says.
    probe:
      robots: 'User-agent: *\nDisallow: /\{16700:a\}b\n'
      paths: ['/\{16700:a\}c', '/\{16600:a\}c']
  - id: unicode-spaces-trimmed
    clause: 2.2-whitespace
    cost: A pattern that ends in a Unicode space matches more than it says.
    probe:
      robots: 'User-agent: *\nDisallow: /a\xC2\xA0\n'
      paths: ['/a', '/b']
  - id: controls-trimmed
    clause: open-bad-bytes
    cost: A pattern that ends in a control byte matches more than it says.
    probe:
      robots: 'User-agent: *\nDisallow: /a\x0C\n'
      paths: ['/a', '/b']
  - id: space-before-colon-refused
    clause: 2.2-whitespace
    cost: 'Rules written as `Disallow : /a` are lost.'
    probe:
      robots: 'User-agent: *\nDisallow : /a\nDisallow: /c\n'
      paths: ['/a', '/b', '/c']
  - id: misspelt-keys
    clause: open-misspelt-keys
    cost: A misspelt line counts here and not elsewhere.
    probe:
      robots: 'User-agent: *\nDissallow: /a\n'
      paths: ['/a', '/b']
  - id: keys-by-prefix
    clause: open-misspelt-keys
    cost: An unknown record can act as a rule.
    probe:
      robots: 'User-agent: *\nDisallowed: /a\n'
      paths: ['/a', '/b']
  - id: two-words-need-no-colon
    clause: open-misspelt-keys
    cost: A line without a colon counts here and not elsewhere.
    probe:
      robots: 'User-agent: *\nDisallow /a\nDisallow /b:\n'
      paths: ['/a', '/b:', '/c']
  - id: space-for-colon
    clause: open-misspelt-keys
    cost: A line without a colon counts here and not elsewhere.
    probe:
      robots: 'User-agent: *\nDisallow /a\nDisallow /b:\n'
      paths: ['/a', '/b:', '/c']
  - id: crawl-delay-splits-group
    clause: 2.2.4-other-records
    cost: An agent with a delay escapes the rules that follow. Many parsers choose this, as site owners often mean it.
    probe:
      robots: 'User-agent: examplebot\nCrawl-delay: 5\nUser-agent: otherbot\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: bad-delay-splits-group
    clause: 2.2.4-other-records
    cost: An agent with an unreadable delay escapes the rules that follow.
    probe:
      robots: 'User-agent: examplebot\nCrawl-delay: soon\nUser-agent: otherbot\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: sitemap-splits-group
    clause: 2.2.4-other-records
    cost: Agents above a Sitemap line escape their rules.
    probe:
      robots: 'User-agent: examplebot\nSitemap: https://example.com/map.xml\nUser-agent: otherbot\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: unknown-record-splits-group
    clause: 2.2.4-other-records
    cost: Each new kind of record lets agents escape their rules.
    probe:
      robots: 'User-agent: examplebot\nNote: x\nUser-agent: otherbot\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: keyless-line-splits-group
    clause: 2.3.1.5-every-line
    cost: A stray line lets an agent escape the rules that follow.
    probe:
      robots: 'User-agent: examplebot\n: x\nUser-agent: otherbot\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: blank-line-ends-group
    clause: 2.2-blank-lines
    cost: Rules after an empty line are lost.
    probe:
      robots: 'User-agent: *\nDisallow: /c\n\nDisallow: /a\n'
      paths: ['/a', '/b', '/c']
  - id: only-last-agent-kept
    clause: 2.1-group
    cost: All but one agent of a list escape their rules.
    probe:
      robots: 'User-agent: examplebot\nUser-agent: otherbot\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: empty-agent-ignored
    clause: open-invalid-agent
    cost: Rules meant for nobody go to the group above.
    probe:
      robots: 'User-agent: *\nDisallow: /c\nUser-agent:\nDisallow: /a\n'
      paths: ['/a', '/b', '/c']
  - id: groupless-rules-apply
    clause: 2.2.2-outside-group
    cost: Pages are skipped because of rules that address nobody.
    probe:
      robots: 'Disallow: /a\n'
      paths: ['/a', '/b']
  - id: agent-case-sensitive
    clause: 2.2.1-token-case
    cost: A crawler misses its own group.
    probe:
      robots: 'User-agent: ExampleBot\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: version-kept
    clause: version-after-token
    cost: A crawler blocked as `BadBot/1.0` crawls on.
    probe:
      robots: 'User-agent: examplebot/1.0\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: only-slash-ends-token
    clause: open-after-token
    cost: A group with words after its token applies to nobody.
    probe:
      robots: 'User-agent: examplebot x\nDisallow: /a\nUser-agent: examplebot/1\nDisallow: /b\n'
      paths: ['/a', '/b', '/c']
  - id: digit-ends-token
    clause: open-digits
    cost: A crawler with a digit in its name never finds its group.
    probe:
      robots: 'User-agent: examplebot2\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: agent-prefix-matches
    clause: 2.2.1-whole-token
    cost: A crawler obeys the group of one with a shorter name.
    probe:
      robots: 'User-agent: example\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: agent-substring-matches
    clause: 2.2.1-whole-token
    cost: A crawler obeys the group of any whose name is part of its own.
    probe:
      robots: 'User-agent: ample\nDisallow: /a\n'
      paths: ['/a', '/b']
  - id: star-beats-one-letter
    clause: 2.2.1-star-group
    cost: A crawler with a one-letter token follows the rules meant for others.
    probe:
      agent: e
      robots: 'User-agent: *\nDisallow: /a\nUser-agent: e\nDisallow: /b\n'
      paths: ['/a', '/b', '/c']
  - id: first-group-only
    clause: 2.2.1-merge
    cost: Rules added in a second group are lost.
    probe:
      robots: 'User-agent: examplebot\nDisallow: /a\nUser-agent: otherbot\nDisallow: /a\nUser-agent: examplebot\nDisallow: /b\n'
      paths: ['/a', '/b', '/c']
  - id: first-star-group-only
    clause: several-star-groups
    cost: A block that a CDN puts first hides the site's own rules.
    probe:
      robots: 'User-agent: *\nDisallow: /a\nUser-agent: otherbot\nDisallow: /a\nUser-agent: *\nDisallow: /b\n'
      paths: ['/a', '/b', '/c']
  - id: last-group-only
    clause: 2.2.1-merge
    cost: Rules in an earlier group are lost.
    probe:
      robots: 'User-agent: *\nDisallow: /a\nUser-agent: otherbot\nDisallow: /a\nUser-agent: *\nDisallow: /b\n'
      paths: ['/a', '/b', '/c']
  - id: ruleless-group-ignored
    clause: 2.1-empty-last-group
    cost: A crawler that was let in is kept out.
    probe:
      robots: 'User-agent: *\nDisallow: /a\nUser-agent: examplebot\n'
      paths: ['/a', '/b']
  - id: fractional-delay-ignored
    clause: crawl-delay
    cost: A site that asks for 1.5 seconds gets no pause.
    probe:
      robots: 'User-agent: *\nDisallow: /a\nCrawl-delay: 1.5\n'
      paths: ['/a', '/b']
  - id: any-number-is-a-delay
    clause: open-delay-value
    cost: Parsers pause differently on a delay that is spelt oddly.
    probe:
      robots: 'User-agent: *\nDisallow: /a\nCrawl-delay: .5\n'
      paths: ['/a', '/b']
  - id: last-delay-wins
    clause: open-delay-scope
    cost: Parsers pause differently on a file with several delays.
    probe:
      robots: 'User-agent: *\nDisallow: /a\nCrawl-delay: 5\nCrawl-delay: 2\nCrawl-delay: 9\n'
      paths: ['/a', '/b']
  - id: shortest-delay-wins
    clause: open-delay-scope
    cost: Parsers pause differently on a file with several delays.
    probe:
      robots: 'User-agent: *\nDisallow: /a\nCrawl-delay: 5\nCrawl-delay: 2\nCrawl-delay: 9\n'
      paths: ['/a', '/b']
  - id: relative-sitemap-dropped
    clause: open-sitemap-value
    cost: A sitemap given by its path is never read.
    probe:
      robots: 'User-agent: *\nDisallow: /a\nSitemap: /map.xml\n'
      paths: ['/a', '/b']
  - id: fragment-kept
    clause: url-parts
    cost: A link with a fragment slips past a rule that ends in `$`.
    probe:
      robots: 'User-agent: *\nDisallow: /a$\n'
      paths: ['/a#b', '/a', '/b']
  - id: query-dropped
    clause: 2.2.2-query
    cost: Rules against search and session URLs block nothing.
    probe:
      robots: 'User-agent: *\nDisallow: /a?b\n'
      paths: ['/a?b', '/b']
  - id: empty-query-dropped
    clause: 2.2.2-query
    cost: A URL that ends in `?` slips past a rule against queries.
    probe:
      robots: 'User-agent: *\nDisallow: /a?\n'
      paths: ['/a?', '/a?b', '/a']
  - id: url-escapes-kept
    clause: 2.2.2-decode-unreserved
    cost: A link spelt with `%7E` slips past a rule spelt with `~`. Decode the rule too, or a rule spelt with `%7E` stops matching its own URL.
    probe:
      robots: 'User-agent: *\nDisallow: /a\n'
      paths: ['/%61', '/a', '/b']
  - id: rule-escapes-kept
    clause: own-spelling
    cost: A rule spelt with `%7E` misses links spelt with `~` and, once URLs are decoded, those spelt with `%7E` too.
    probe:
      robots: 'User-agent: *\nDisallow: /%61\n'
      paths: ['/%61', '/a', '/b']
  - id: url-hex-case-kept
    clause: hex-case
    cost: A link with lower-case escapes slips past its rule.
    probe:
      robots: 'User-agent: *\nDisallow: /%C3%A9\n'
      paths: ['/%c3%a9', '/%C3%A9', '/b']
  - id: rule-hex-case-kept
    clause: hex-case
    cost: A rule with lower-case escapes misses its links.
    probe:
      robots: 'User-agent: *\nDisallow: /%c3%a9\n'
      paths: ['/%C3%A9', '/b']
  - id: url-non-ascii-kept
    clause: 2.2.2-encode
    cost: A link with raw non-ASCII slips past its rule unless the caller encodes it.
    probe:
      robots: 'User-agent: *\nDisallow: /%C3%A9\n'
      paths: ['/é', '/%C3%A9', '/b']
  - id: rule-non-ascii-kept
    clause: 2.2.2-encode
    cost: Rules in a site's own script miss the URLs that crawlers request.
    probe:
      robots: 'User-agent: *\nDisallow: /é\n'
      # The second is the rule as a parser sees it that reads the file as Latin-1.
      paths: ['/%C3%A9', '/%C3%83%C2%A9', '/b']
  - id: raw-specials-kept
    clause: 2.2.3-escaped-specials
    cost: A site cannot address URLs that hold `*` or `$`.
    probe:
      robots: 'User-agent: *\nDisallow: /a%2A\n'
      paths: ['/a*', '/a%2A', '/b']
  - id: url-unsafe-kept
    clause: open-unsafe-ascii
    cost: A link with a raw space or quote misses its escaped rule.
    probe:
      robots: 'User-agent: *\nDisallow: /a%22\n'
      paths: ['/a"', '/a%22', '/b']
  - id: rule-spaces-kept
    clause: open-space
    cost: A rule with a space misses every real URL.
    probe:
      robots: 'User-agent: *\nDisallow: /a b\n'
      paths: ['/a%20b', '/b']
  - id: rule-braces-kept
    clause: open-unsafe-ascii
    cost: A rule with braces misses URLs that escape them.
    probe:
      robots: 'User-agent: *\nDisallow: /a{\n'
      paths: ['/a%7B', '/b']
  - id: rule-pipes-kept
    clause: open-unsafe-ascii
    cost: A rule with a bar misses URLs that escape it.
    probe:
      robots: 'User-agent: *\nDisallow: /a|\n'
      paths: ['/a%7C', '/b']
  - id: rule-brackets-encoded
    clause: 2.2.2-encode
    cost: A rule against `?filter[]=` misses the very same text.
    probe:
      robots: 'User-agent: *\nDisallow: /a[b\n'
      paths: ['/a[b', '/a%5Bb', '/b']
  - id: query-apostrophe-encoded
    clause: 2.2.2-encode
    cost: A rule with an apostrophe in its query misses the very same text.
    probe:
      robots: 'User-agent: *\nDisallow: /a?b''\n'
      paths: ['/a?b''', '/a?b%27', '/b']
  - id: reserved-encoded
    clause: open-reserved
    cost: A rule also matches URLs that escape its delimiters.
    probe:
      robots: 'User-agent: *\nDisallow: /a;b\n'
      paths: ['/a%3Bb', '/a;b', '/b']
  - id: escaped-slash-decoded
    clause: escaped-delimiters
    cost: A rule against escaped slashes blocks ordinary folders.
    probe:
      robots: 'User-agent: *\nDisallow: /a%2Fb\n'
      paths: ['/a/b', '/a%2Fb', '/b']
  - id: path-case-ignored
    clause: 2.2.2-path-case
    cost: Pages that differ only in case are skipped.
    probe:
      robots: 'User-agent: *\nDisallow: /a\n'
      paths: ['/A', '/a', '/b']
  - id: bad-bytes-replaced
    clause: open-bad-bytes
    cost: A Latin-1 rule misses its URLs.
    probe:
      robots: 'User-agent: *\nDisallow: /a\xE9\n'
      paths: ['/a%E9', '/a%EF%BF%BD', '/b']
  - id: bad-escapes-replaced
    clause: 2.2.2-encode
    cost: On a site with Latin-1 URLs, a rule for one letter blocks every other.
    probe:
      robots: 'User-agent: *\nDisallow: /%E9\n'
      paths: ['/%E8', '/%E9', '/b']
  - id: slash-added
    clause: other-first-character
    cost: A rule without its slash counts here and not at Google.
    probe:
      robots: 'User-agent: *\nDisallow: a\n'
      paths: ['/a', '/b']
  - id: slash-added-before-star
    clause: leading-star
    cost: '`*/private` misses `/private`.'
    probe:
      robots: 'User-agent: *\nDisallow: */a\n'
      paths: ['/a', '/b/a', '/b']
  - id: empty-disallow-allows-all
    clause: empty-pattern
    cost: 'An empty Disallow cancels `Disallow: /`.'
    probe:
      robots: 'User-agent: *\nDisallow:\nDisallow: /\n'
      paths: ['/a', '/b']
  - id: empty-disallow-blocks-all
    clause: empty-pattern
    cost: A site that lets everyone in is not crawled.
    probe:
      robots: 'User-agent: *\nDisallow:\n'
      paths: ['/a', '/b']
  - id: index-allows-folder
    clause: 2.2.2-prefix
    cost: A blocked folder page is fetched.
    probe:
      robots: 'User-agent: *\nAllow: /a/index.html\nDisallow: /a\n'
      paths: ['/a/', '/a/b', '/b']
  - id: star-literal
    clause: 2.2.3-star
    cost: Wildcard rules block nothing.
    probe:
      robots: 'User-agent: *\nDisallow: /*a\nDisallow: /c\n'
      paths: ['/ba', '/*a', '/c']
  - id: dollar-literal
    clause: 2.2.3-dollar
    cost: Rules that end in `$` block nothing.
    probe:
      robots: 'User-agent: *\nDisallow: /a$\n'
      paths: ['/a', '/a$', '/b']
  - id: inner-dollar-anchors
    clause: open-mid-dollar
    cost: A rule against `/*$edit` blocks nothing.
    probe:
      robots: 'User-agent: *\nDisallow: /a$b\nDisallow: /c$*\n'
      paths: ['/a$b', '/c', '/b']
  - id: dollar-also-literal
    clause: 2.2.3-dollar
    cost: An anchored rule also matches URLs that go on with a dollar sign.
    probe:
      robots: 'User-agent: *\nDisallow: /a$\n'
      paths: ['/a', '/a$b', '/b']
  - id: star-stops-at-first-byte
    clause: 2.2.3-star
    cost: '`/*.pdf` misses `/v1.2/a.pdf`.'
    probe:
      robots: 'User-agent: *\nDisallow: /*.pdf\n'
      paths: ['/v1.2/a.pdf', '/a.pdf', '/b']
  - id: anchor-takes-first-occurrence
    clause: 2.2.3-dollar
    cost: '`/*.php$` misses `/a.php.php`.'
    probe:
      robots: 'User-agent: *\nDisallow: /*.php$\n'
      paths: ['/a.php.php', '/a.php', '/b']
  - id: robots-txt-not-exempt
    clause: 2.2.2-robots-txt
    cost: A blocked crawler never learns that the block was lifted.
    probe:
      robots: 'User-agent: *\nDisallow: /\n'
      paths: ['/robots.txt', '/a']
  - id: first-match-wins
    clause: 2.2.2-longest-match
    cost: Exceptions written after a broader rule are lost, in both directions.
    probe:
      robots: 'User-agent: *\nDisallow: /a\nAllow: /ab\nAllow: /c\nDisallow: /cd\n'
      paths: ['/ab', '/cd', '/a', '/c']
  - id: allow-always-wins
    clause: 2.2.2-longest-match
    cost: '`Allow: /` cancels every Disallow.'
    probe:
      robots: 'User-agent: *\nDisallow: /ab\nAllow: /a\nDisallow: /c\n'
      paths: ['/ab', '/a', '/c']
  - id: first-wins-ties
    clause: 2.2.2-allow-wins
    cost: The order of two equal rules changes the verdict.
    probe:
      robots: 'User-agent: *\nDisallow: /a\nAllow: /a\nAllow: /b\nDisallow: /b\n'
      paths: ['/a', '/b', '/c']
  - id: anchor-not-counted
    clause: open-counting
    cost: '`Disallow: /a$` loses to `Allow: /a`.'
    probe:
      robots: 'User-agent: *\nDisallow: /a$\nAllow: /a\nDisallow: /b$\n'
      paths: ['/a', '/b']
  - id: too-many-requests-blocks
    clause: open-unavailable
    cost: A rate-limited site is not crawled until it answers.
