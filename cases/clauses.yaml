# The clauses that cases cite. `level` is the strength of the source; a check that also rests on
# something weaker takes the weaker level. An open clause asks a question that no source settles,
# points to the text that comes nearest, and gives the reference parser's choice and the reason.
# `says` is in our words. `quote` is one sentence or grammar line, copied exactly from the source, with
# backticks around grammar. `dispute` tells where good parsers depart from the clause on purpose.
version: 1
clauses:
  # RFC 9309: parsing and matching

  - id: 2.1-group
    level: must
    source: RFC 9309 §2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.1
    says: >-
      A group is a run of user-agent lines and the rules after it. It ends at the next user-agent
      line that follows a rule, or at the end of the file.
    quote: >-
      The group is terminated by a user-agent line or end of file.

  - id: 2.1-empty-last-group
    level: must
    source: RFC 9309 §2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.1
    says: >-
      The last group may have no rules, and then allows everything to the agents that it names.
    quote: >-
      The last group may have no rules, which means it implicitly allows everything.

  - id: ruleless-group
    level: must
    source: RFC 9309 §2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.1
    says: >-
      Only the last group may have no rules. Elsewhere, user-agent lines with no rule after them
      join the next group and share its rules.
    quote: >-
      One or more user-agent lines that are followed by one or more rules.

  - id: 2.2-line-ends
    level: must
    source: RFC 9309 §2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2
    says: >-
      A line ends at CR, LF or CRLF, and at no other character that the grammar admits.
    quote: >-
      `NL = %x0D / %x0A / %x0D.0A`

  - id: 2.2-whitespace
    level: must
    source: RFC 9309 §2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2
    says: >-
      Whitespace is space and tab alone. It is optional before the key, around the colon and at the
      end of a line.
    quote: >-
      `rule = *WS ("allow" / "disallow") *WS ":" *WS (path-pattern / empty-pattern) EOL`

  - id: 2.2-key-case
    level: must
    source: RFC 9309 §2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2
    says: >-
      The keys user-agent, allow and disallow may be written in any mix of upper and lower case, as
      may every quoted string of an ABNF grammar.
    quote: >-
      `startgroupline = *WS "user-agent" *WS ":" *WS product-token EOL`

  - id: 2.2-blank-lines
    level: must
    source: RFC 9309 §2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2
    says: >-
      Blank lines and comment lines may stand anywhere, even between user-agent lines, and end
      nothing.
    quote: >-
      `*(startgroupline / emptyline)`

  - id: 2.2-pattern
    level: must
    source: RFC 9309 §2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2
    says: >-
      A pattern is empty, or a slash followed by any UTF-8 characters but space, `#` and those below
      0x20.
    quote: >-
      `path-pattern = "/" *UTF8-char-noctl`

  - id: 2.2.1-token
    level: must
    source: RFC 9309 §2.2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.1
    says: >-
      A product token is made of ASCII letters, underscores and hyphens.
    quote: >-
      The product token MUST contain only uppercase and lowercase letters ("a-z" and "A-Z"),
      underscores ("_"), and hyphens ("-").

  - id: 2.2.1-token-case
    level: must
    source: RFC 9309 §2.2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.1
    says: >-
      A crawler finds its group without regard to the case of the token, and obeys that group.
    quote: >-
      Crawlers MUST use case-insensitive matching to find the group that matches the product token
      and then obey the rules of the group.

  - id: 2.2.1-whole-token
    level: must
    source: RFC 9309 §2.2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.1
    says: >-
      A group applies when it names the crawler's whole token. A prefix, a substring or a longer
      name is another token.
    quote: >-
      Crawlers MUST use case-insensitive matching to find the group that matches the product token
      and then obey the rules of the group.
    dispute: >-
      The 1994 standard advised a substring test, and some parsers keep it on purpose, or let a
      shorter token cover the crawlers whose names extend it. RFC 9309 does not ban that in so many
      words, but its Figure 2 has groups match the token "exactly".

  - id: 2.2.1-merge
    level: must
    source: RFC 9309 §2.2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.1
    says: >-
      The rules of all groups that name the crawler are combined into one group.
    quote: >-
      If there is more than one group matching the user-agent, the matching groups' rules MUST be
      combined into one group and parsed according to Section 2.2.2.

  - id: 2.2.1-star-group
    level: must
    source: RFC 9309 §2.2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.1
    says: >-
      The `*` group applies when no group names the crawler, and only then.
    quote: >-
      If no matching group exists, crawlers MUST obey the group with a user-agent line with the "*"
      value, if present.

  - id: 2.2.1-no-group
    level: must
    source: RFC 9309 §2.2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.1
    says: >-
      When no group names the crawler and there is no `*` group, nothing is restricted.
    quote: >-
      If no group matches the product token and there is no group with a user-agent line with the
      "*" value, or no groups are present at all, no rules apply.

  - id: 2.2.2-rules
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      The crawler tests the patterns of both allow and disallow rules against the URL.
    quote: >-
      To evaluate if access to a URI is allowed, a crawler MUST match the paths in "allow" and
      "disallow" rules against the URI.

  - id: 2.2.2-path-case
    level: should
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      A pattern and a path are compared with regard to case.
    quote: >-
      The matching SHOULD be case sensitive.

  - id: 2.2.2-first-octet
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      A match begins at the first octet of the path, never further in.
    quote: >-
      The matching MUST start with the first octet of the path.

  - id: 2.2.2-longest-match
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      Of the rules that match, the one with the most octets decides, wherever it stands in the
      group.
    quote: >-
      The most specific match found MUST be used.
    dispute: >-
      In Google's parser and its ports, `Allow: /d/index.html` also allows `/d/`. The RFC has no
      such exception.

  - id: longer-pattern
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      Between matching rules with wildcards, the longer pattern decides wherever every way of
      counting its octets agrees. So `*` and `$` work in an allow rule as they do in a disallow
      rule.
    quote: >-
      The most specific match is the match that has the most octets.

  - id: 2.2.2-duplicates
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      A crawler may drop repeated rules, so repeating a rule changes no verdict.
    quote: >-
      Duplicate rules in a group MAY be deduplicated.

  - id: 2.2.2-allow-wins
    level: should
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      When an allow rule and a disallow rule are equivalent, the allow rule decides.
    retired_causes: [disallow-wins-ties]
    quote: >-
      If an "allow" rule and a "disallow" rule are equivalent, then the "allow" rule SHOULD be used.

  - id: 2.2.2-no-match
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      A URL is allowed when no rule of the group matches it, or the group has no rules.
    quote: >-
      If no match is found amongst the rules in a group for a matching user-agent or there are no
      rules in the group, the URI is allowed.

  - id: 2.2.2-robots-txt
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      The URL `/robots.txt` is allowed whatever the rules say.
    quote: >-
      The /robots.txt URI is implicitly allowed.
    dispute: >-
      Some read this as a default, which a rule that names the URL overrides. The RFC makes no such
      exception. Google's parser exempts the URL from no rule.

  - id: 2.2.2-encode
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      Non-ASCII and reserved octets are percent-encoded before the comparison, in the URL and the
      pattern alike.
    quote: >-
      Octets in the URI and robots.txt paths outside the range of the ASCII coded character set, and
      those in the reserved range defined by [RFC3986], MUST be percent-encoded as defined by
      [RFC3986] prior to comparison.

  - id: 2.2.2-decode-unreserved
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      An escape in the URL that stands for an ASCII letter, a digit, `-`, `.`, `_` or `~` is decoded
      before the comparison.
    quote: >-
      If a percent-encoded ASCII octet is encountered in the URI, it MUST be unencoded prior to
      comparison, unless it is a reserved character in the URI as defined by [RFC3986] or the
      character is outside the unreserved character range.
    dispute: >-
      Google's parser decodes nothing, and by design leaves it to its caller to normalise the URL.

  - id: 2.2.2-prefix
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      A rule matches when its pattern is used up before any octet differs, whatever follows in the
      URL.
    quote: >-
      The match evaluates positively if and only if the end of the path from the rule is reached
      before a difference in octets is encountered.

  - id: 2.2.2-query
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      The query is compared along with the path, as Figure 4 shows.
    quote: >-
      To evaluate if access to a URI is allowed, a crawler MUST match the paths in "allow" and
      "disallow" rules against the URI.

  - id: 2.2.2-outside-group
    level: should
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      Rules that belong to no group, such as those before the first user-agent line, are ignored.
    quote: >-
      The crawler SHOULD ignore "disallow" and "allow" rules that are not in any group (for example,
      any rule that precedes the first user-agent line).

  - id: 2.2.3-comment
    level: must
    source: RFC 9309 §2.2.3
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.3
    says: >-
      A `#` begins a comment that runs to the end of its line.
    quote: >-
      Designates a line comment.

  - id: 2.2.3-dollar
    level: must
    source: RFC 9309 §2.2.3
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.3
    says: >-
      A `$` at the end of a pattern matches only where the URL ends.
    retired_causes: [anchor-misses-non-ascii]
    quote: >-
      Designates the end of the match pattern.

  - id: 2.2.3-star
    level: must
    source: RFC 9309 §2.2.3
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.3
    says: >-
      A star in a pattern stands for any run of octets, the empty one included.
    quote: >-
      Designates 0 or more instances of any character.

  - id: 2.2.3-escaped-specials
    level: should
    source: RFC 9309 §2.2.3
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.3
    says: >-
      In a pattern, `%2A` matches a literal `*` and `%24` a literal `$`. Neither has a special
      meaning.
    quote: >-
      If crawlers match special characters verbatim in the URI, crawlers SHOULD use "%" encoding.
    dispute: >-
      Google's parser matches neither escape with the raw character. The RFC's Figure 6 does, but
      §2.2.2 forbids decoding reserved characters, so the two agree only if the URL's `*` and `$`
      are encoded.

  - id: 2.2.4-other-records
    level: must
    source: RFC 9309 §2.2.4
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.4
    says: >-
      Other records, such as Sitemap and Crawl-delay, leave groups and rules as they would be
      without them. They end neither a group nor a run of user-agent lines.
    quote: >-
      Parsing of other records MUST NOT interfere with the parsing of explicitly defined records in
      Section 2.
    dispute: >-
      Several libraries end a run of user-agent lines at Crawl-delay or Request-rate on purpose,
      because a file's author seldom means to join the two groups. Google's parser joins them.

  - id: 2.3.1.5-every-line
    level: must
    source: RFC 9309 §2.3.1.5
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.3.1.5
    says: >-
      The crawler tries every line and uses every rule that parses, so a bad line costs no other
      line.
    quote: >-
      Crawlers MUST try to parse each line of the robots.txt file.
    dispute: >-
      Where a stray line stands between two user-agent lines, some parsers start a new group on
      purpose, since the grammar has no place for such a line.

  - id: 2.5-limit
    level: must
    source: RFC 9309 §2.5
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.5
    says: >-
      A parsing limit is at least 500 KiB, so every whole line in the first 512,000 bytes counts.
    quote: >-
      The parsing limit MUST be at least 500 kibibytes [KiB].
    dispute: >-
      Google's parser cuts each line at 16,663 bytes on purpose, as no browser takes a URL so long.
      The RFC limits only the size of the file.

  - id: 3-untrusted
    level: should
    source: RFC 9309 §3
    url: https://www.rfc-editor.org/rfc/rfc9309#section-3
    says: >-
      The file is untrusted input, and a parser is advised to guard its memory and itself against
      hostile content.
    quote: >-
      Implementors should treat the content of a robots.txt file as untrusted content, as defined by
      the specification of the application layer used.

  # Conventions: the RFC is silent, but older texts or the search engines settle the matter

  - id: hex-case
    level: convention
    source: RFC 3986 §2.1
    url: https://www.rfc-editor.org/rfc/rfc3986#section-2.1
    says: >-
      The hex digits of an escape mean the same in either case, so `%3c` equals `%3C`.

  - id: own-spelling
    level: convention
    source: RFC 3986 §2.3
    url: https://www.rfc-editor.org/rfc/rfc3986#section-2.3
    says: >-
      A rule with escapes matches the URL that is spelt the same way, so `/%7Ejoe` matches
      `/%7Ejoe`. A parser that decodes the URL has to decode the rule too.

  - id: leading-star
    level: convention
    source: RFC 9309 §5.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-5.1
    says: >-
      A pattern may begin with a star. The grammar asks for a slash, but the RFC's own example uses
      `*.gif$`.
    quote: >-
      The "*" character designates any character, including the otherwise-required forward slash;
      see Section 2.2.

  - id: documented-ranking
    level: convention
    source: Google's robots.txt documentation
    url: https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec
    says: >-
      Where one way of counting octets gives a tie or another winner, rules rank as in Google's
      examples: `/*.htm` beats `/page`, and allow wins between `/page` and `/*.ph`, and with `/$`
      against `/`.

  - id: empty-pattern
    level: convention
    source: Google's robots.txt documentation
    url: https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec
    says: >-
      A rule with an empty pattern decides nothing, so a lone `Disallow:` leaves the site open, as
      it has since 1994. It still ends the run of user-agent lines.
    quote: >-
      Crawlers ignore the rule without a path.

  - id: version-after-token
    level: convention
    source: Google's robots.txt documentation
    url: https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec
    says: >-
      A slash and a version after the token are ignored, so `examplebot/1.2` names `examplebot`.
    quote: >-
      All non-matching text is ignored (for example, both googlebot/1.2 and googlebot* are
      equivalent to googlebot).

  - id: several-star-groups
    level: convention
    source: Google's robots.txt documentation
    url: https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec
    says: >-
      Several `*` groups are combined, as groups that name one crawler are.

  - id: no-final-newline
    level: convention
    source: RFC 9309 §2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2
    says: >-
      The last line counts even without a line end. The grammar asks for one, but search engines do
      not, and many files lack it.

  - id: bom
    level: convention
    source: Google's robots.txt documentation
    url: https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec
    says: >-
      A UTF-8 byte order mark at the start of the file is skipped.
    quote: >-
      Google ignores invalid lines in robots.txt files, including the Unicode Byte Order Mark (BOM)
      at the beginning of the robots.txt file, and use only valid lines.

  - id: url-parts
    level: convention
    source: RFC 9112 §3.2.1
    url: https://www.rfc-editor.org/rfc/rfc9112#section-3.2.1
    says: >-
      Rules see what the crawler asks the server for: the path and query alone, without a fragment,
      and `/` for an empty path.

  - id: escaped-delimiters
    level: convention
    source: RFC 3986 §2.2
    url: https://www.rfc-editor.org/rfc/rfc3986#section-2.2
    says: >-
      An escaped delimiter is data: `%2F` is not a slash, and `%23` begins no comment or fragment.

  - id: crawl-delay
    level: convention
    source: Bing's note on Crawl-delay
    url: https://blogs.bing.com/webmaster/2012/05/03/to-crawl-or-not-to-crawl-that-is-bingbots-question
    says: >-
      A Crawl-delay line gives the seconds between fetches for the agents of its group. Fractions,
      which Yandex documented, are in common use.

  - id: request-rate
    level: convention
    source: The 1996 proposal of Request-rate
    url: http://webdoc.gwdg.de/ebook/aw/1999/webcrawler/mailing-lists/robots/1461.html
    says: >-
      `Request-rate: 3/20` lets the agents of its group make at most 3 requests in 20 seconds.

  - id: request-rate-unit
    level: convention
    source: The 1996 proposal of Request-rate
    url: http://webdoc.gwdg.de/ebook/aw/1999/webcrawler/mailing-lists/robots/1461.html
    says: >-
      The period of a Request-rate is in minutes if it ends in `m`, and in hours if it ends in `h`.

  - id: sitemap
    level: convention
    source: The Sitemaps protocol
    url: https://www.sitemaps.org/protocol.html
    says: >-
      A Sitemap line gives the absolute URL of a sitemap. It belongs to no group, and may stand
      anywhere and be repeated.

  # Open questions: parsing and matching

  - id: open-reserved
    level: open
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      Does a reserved character such as `:` or `=` equal its escape?
    choice: >-
      No, they are compared as written. The exceptions are `*` and `$` in a URL, which equal `%2A`
      and `%24`.
    reason: >-
      The RFC encodes some reserved characters in Figure 4 and leaves others raw, with no rule to
      tell them apart. Under RFC 3986 the two spellings are different URLs.

  - id: open-escaped-rule
    level: open
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      Does an escape for an unreserved character in a pattern, such as `%7E`, match the plain
      character in a URL?
    choice: >-
      Yes. Such escapes are decoded on both sides.
    reason: >-
      The RFC names only the URL, but a pattern left encoded could then match nothing, not even its
      own spelling.

  - id: open-unsafe-ascii
    level: open
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      Does an ASCII character that no URI may hold, such as `|` or `{`, equal its escape?
    choice: >-
      Yes. Such characters are percent-encoded on both sides.
    reason: >-
      URL libraries encode different subsets of them, and a verdict ought not to depend on which
      library the crawler uses.

  - id: other-first-character
    level: open
    source: RFC 9309 §2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2
    says: >-
      What does a pattern match when it begins with neither a slash nor a star, as `admin` or a full
      URL does?
    choice: >-
      Nothing.
    reason: >-
      The grammar has no such pattern, and the RFC neither asks for a repair nor forbids one.
      Google's documentation requires the slash, and its parser adds none.
    retired_causes: [slash-added-before-url]

  - id: open-counting
    level: open
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      Are the "most octets" those of the pattern or of the URL, before or after encoding, and do `*`
      and `$` count?
    choice: >-
      Those of the normalised pattern, with each `*` and a final `$` counted.
    reason: >-
      This gives Google's documented answers, and two spellings of one pattern rank alike.

  - id: open-ties
    level: open
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      Which decides when an allow and a disallow pattern differ but are equally long?
    choice: >-
      The allow rule.
    reason: >-
      The RFC prefers allow between "equivalent" rules without defining the word, and Google reads
      it as equal length.

  - id: open-mid-dollar
    level: open
    source: RFC 9309 §2.2.3
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.3
    says: >-
      What does a `$` mean when it is not last in the pattern?
    choice: >-
      It is a literal dollar sign.
    reason: >-
      Real URLs hold dollar signs, and Google's parser reads it so.

  - id: open-digits
    level: open
    source: RFC 9309 §2.2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.1
    says: >-
      Can a token with digits, such as `MJ12bot`, name a crawler?
    choice: >-
      Yes. Digits are part of the token.
    reason: >-
      The grammar has no digits, but real crawlers do. Cutting the name at a digit would give its
      rules to another crawler.

  - id: open-after-token
    level: open
    source: RFC 9309 §2.2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.1
    says: >-
      Whom does a user-agent line name when text follows the token, as in `a b`, `a, b` or `a*`?
    choice: >-
      The first token alone. A `*` followed by a space or tab is the star group.
    reason: >-
      It uses the part of the line that parses, as Google's parser does.

  - id: open-name-with-space
    level: open
    source: RFC 9309 §2.2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.1
    says: >-
      Can a group name a crawler whose own name holds a space, as `Sogou web spider` does?
    choice: >-
      Yes, if its user-agent line spells the whole name.
    reason: >-
      The RFC forbids such a token, but sites write these names in full and mean that crawler.

  - id: open-invalid-agent
    level: open
    source: RFC 9309 §2.3.1.5
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.3.1.5
    says: >-
      Does a user-agent line with an empty or invalid value start a group?
    choice: >-
      Yes, though the line names nobody.
    reason: >-
      Dropping the line would hand its rules to the group before it, for which they were not
      written.

  - id: open-partial-bom
    level: open
    source: RFC 9309 §2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2
    says: >-
      Is a byte order mark skipped when it is incomplete, repeated or not at the start?
    choice: >-
      No. Only one whole mark at the very start is skipped.
    reason: >-
      Anything else is damage to the file, and no source says how to repair it.

  - id: open-space
    level: open
    source: RFC 9309 §2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2
    says: >-
      Does a space inside a pattern void the rule, end the pattern or stand for `%20`?
    choice: >-
      It stands for `%20`.
    reason: >-
      The author most likely wrote a file name with a space, which a URL carries as `%20`.

  - id: open-bad-bytes
    level: open
    source: RFC 9309 §3
    url: https://www.rfc-editor.org/rfc/rfc9309#section-3
    says: >-
      What becomes of a line that holds a control byte, invalid UTF-8 or a stray `%`?
    choice: >-
      The line is kept. Control and non-ASCII bytes, NUL among them, are percent-encoded, and a
      stray `%` stays as it is.
    reason: >-
      Such a rule still matches the URL with the same bytes, and no encoding has to be guessed.
    retired_causes: [bad-bytes-drop-rule]

  - id: open-misspelt-keys
    level: open
    source: RFC 9309 §2.2.4
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.4
    says: >-
      Does a line count when its key is misspelt or its colon is missing?
    choice: >-
      No, it is ignored.
    reason: >-
      The RFC grants leniency only for other records, and any list of accepted misspellings is
      arbitrary.
    retired_causes: [misspelt-allow]

  - id: open-dot-segments
    level: open
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      Are the segments `.` and `..` resolved before the comparison?
    choice: >-
      No, they are compared as written.
    reason: >-
      The RFC lists the steps before a comparison, and this is not among them.

  - id: open-robots-txt-query
    level: open
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      Is `/robots.txt` with a query always allowed too?
    choice: >-
      No, the rules decide.
    reason: >-
      The RFC exempts one URL, and a query makes another.

  - id: open-past-limit
    level: open
    source: RFC 9309 §2.5
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.5
    says: >-
      What becomes of the text past 512,000 bytes, and of a line cut there?
    choice: >-
      Both are dropped.
    reason: >-
      The RFC advises a limit and Google stops at this one. Half a pattern would match more than its
      author meant.

  - id: open-delay-value
    level: open
    source: RFC 9309 §2.2.4
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.4
    says: >-
      What does a Crawl-delay mean when it is zero, negative, repeated or not a plain decimal
      number?
    choice: >-
      Only digits with an optional fraction are a delay. Zero is zero, and the first valid value
      wins.
    reason: >-
      Anything more would be one programming language's number syntax, which no search engine
      documents.

  - id: open-delay-scope
    level: open
    source: RFC 9309 §2.2.4
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.4
    says: >-
      To whom does a Crawl-delay apply before any group or between user-agent lines, and does a
      named agent inherit it from `*`?
    choice: >-
      To the agents named above it in its group. It is ignored before any group, and an agent with
      its own group inherits nothing.
    reason: >-
      Authors write a delay under the agents that they mean, and rules are not inherited either.
      Bing does inherit it.
    retired_causes: [groupless-delay-applies]

  - id: open-rate-value
    level: open
    source: The 1996 proposal of Request-rate
    url: http://webdoc.gwdg.de/ebook/aw/1999/webcrawler/mailing-lists/robots/1461.html
    says: >-
      Which Request-rate does a parser report when the line is repeated, holds a zero, lacks its
      period, has a unit other than `m` and `h`, or names hours of the day?
    choice: >-
      The first that is two whole numbers above zero, with an optional unit `s`, `m`, `h` or `d`. A
      rate for certain hours is left out.
    reason: >-
      The units `s` and `d` can mean only one thing. A parser is not told the time, so it cannot say
      whether a rate for certain hours is in force.

  - id: open-rate-scope
    level: open
    source: RFC 9309 §2.2.4
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.4
    says: >-
      To whom does a Request-rate apply before any group or between user-agent lines, and does a
      named agent inherit it from `*`?
    choice: >-
      To the agents named above it in its group. It is ignored before any group, and an agent with
      its own group inherits nothing.
    reason: >-
      It serves the same end as a Crawl-delay, so it is read in the same way.

  - id: open-sitemap-value
    level: open
    source: RFC 9309 §2.2.4
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.4
    says: >-
      What becomes of a Sitemap value that is relative, empty, repeated or holds a `#`, and does
      order matter?
    choice: >-
      Values are kept as written and in order, with repeats and relative ones. A `#` begins a
      comment, and an empty value is dropped.
    reason: >-
      A caller can resolve, sort or merge the values, but cannot undo any of that.

  # Fetching

  - id: 2.2.1-identification
    level: should
    source: RFC 9309 §2.2.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.1
    says: >-
      The User-Agent header that a crawler sends holds its product token.
    quote: >-
      The product token SHOULD be a substring of the identification string that the crawler sends to the service.

  - id: 2.3-authority
    level: must
    source: RFC 9309 §2.3
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.3
    says: >-
      A URL is governed by the file at `/robots.txt` of its own scheme, host and port, and by no other.
    quote: >-
      The rules MUST be accessible in a file named "/robots.txt" (all lowercase) in the top-level path of the service.

  - id: 2.2.2-every-request
    level: must
    source: RFC 9309 §2.2.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
    says: >-
      The rules decide whether a URL may be accessed, however the crawler came by it. So the file is
      read before the first page, and holds for the target of a redirect.

  - id: 2.3.1.1-success
    level: must
    source: RFC 9309 §2.3.1.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.3.1.1
    says: >-
      After a successful download, the crawler follows the rules that parse.
    quote: >-
      If the crawler successfully downloads the robots.txt file, the crawler MUST follow the
      parseable rules.

  - id: 2.3.1.2-redirects
    level: should
    source: RFC 9309 §2.3.1.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.3.1.2
    says: >-
      The crawler follows at least five redirects in a row, even to another authority.
    quote: >-
      The crawlers SHOULD follow at least five consecutive redirects, even across authorities (for
      example, hosts in the case of HTTP).

  - id: 2.3.1.2-first-authority
    level: must
    source: RFC 9309 §2.3.1.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.3.1.2
    says: >-
      A file reached within five redirects governs the authority that was first asked.
    quote: >-
      If a robots.txt file is reached within five consecutive redirects, the robots.txt file MUST be
      fetched, parsed, and its rules followed in the context of the initial authority.

  - id: 2.3.1.4-unreachable
    level: must
    source: RFC 9309 §2.3.1.4
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.3.1.4
    says: >-
      When a server error (500 to 599) or a network error keeps the file out of reach, everything is
      disallowed.
    quote: >-
      If the robots.txt file is unreachable due to server or network errors, this means the
      robots.txt file is undefined and the crawler MUST assume complete disallow.

  - id: missing-file
    level: convention
    source: Google's robots.txt documentation
    url: https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec
    says: >-
      After a 404 or a 410 the site has no robots.txt, and everything is allowed. The RFC only
      permits this, but every site without the file relies on it.
    quote: >-
      Google's crawlers treat all 4xx errors, except 429, as if a valid robots.txt file didn't
      exist.

  - id: open-unavailable
    level: open
    source: RFC 9309 §2.3.1.3
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.3.1.3
    says: >-
      Is the site crawled after a status from 400 to 499 other than 404 and 410? The RFC permits it
      and does not require it.
    choice: >-
      Yes, everything is allowed. The `google` dialect disallows everything after 429.
    reason: >-
      The RFC treats all these statuses alike, and Google does too, except for 429.

  - id: open-too-many-redirects
    level: open
    source: RFC 9309 §2.3.1.2
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.3.1.2
    says: >-
      What holds after more than five redirects, or in a loop?
    choice: >-
      The file is unavailable, so everything is allowed.
    reason: >-
      The RFC permits this, and Google documents it.

  - id: open-odd-responses
    level: open
    source: RFC 9309 §2.3.1
    url: https://www.rfc-editor.org/rfc/rfc9309#section-2.3.1
    says: >-
      What do a 204, a wrong or missing media type, an HTML body and a redirect without a target mean?
    choice: >-
      Any 2xx body is parsed as rules, whatever its media type. A redirect that leads nowhere leaves the file
      unavailable.
    reason: >-
      The RFC sets the media type for sites and gives crawlers no penalty to apply. Google parses
      whatever a 2xx response holds.

  # Page directives: the robots META tag and X-Robots-Tag, which have no standard

  - id: tags-directives
    level: convention
    source: Google's robots META tag documentation
    url: https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag
    says: >-
      Each directive, such as `noindex` or `nofollow`, is a whole word in any case. `none` means
      both of those, and `all`, `index` and `follow` restrict nothing.

  - id: tags-names
    level: convention
    source: Google's robots META tag documentation
    url: https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag
    says: >-
      A META tag named `robots` addresses every crawler, and one with a crawler's name addresses
      that crawler alone. The case of the name does not matter.

  - id: tags-combining
    level: convention
    source: Google's robots META tag documentation
    url: https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag
    says: >-
      Restrictions add up across comma lists, tags and header lines, and the strictest of several
      limits holds. Unlike robots.txt groups, a crawler's own directives do not replace the general
      ones.

  - id: tags-html
    level: convention
    source: MDN's page on the robots META tag
    url: https://github.com/mdn/content/blob/main/files/en-us/web/html/reference/elements/meta/name/robots/index.md
    says: >-
      Directives come from the `content` attribute of a `meta` element, read by the rules of HTML.
      Text that only looks like such an element has no effect.

  - id: tags-header
    level: convention
    source: Google's robots META tag documentation
    url: https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag
    says: >-
      An X-Robots-Tag header line holds a comma list of directives. It addresses every crawler,
      unless a name and a colon come first.

  - id: tags-values
    level: convention
    source: Google's robots META tag documentation
    url: https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag
    says: >-
      `max-snippet`, `max-image-preview`, `max-video-preview` and `unavailable_after` take a value
      after a colon. A number or date that does not parse is ignored.
    dispute: >-
      Where a date holds a comma, the source is unclear. Google accepts such dates and also
      separates directives by commas, without saying how the two combine.

  - id: open-tags-conflicts
    level: open
    source: MDN's page on the robots META tag
    url: https://github.com/mdn/content/blob/main/files/en-us/web/html/reference/elements/meta/name/robots/index.md
    says: >-
      Which holds when directives contradict each other, as `index` and `noindex` do?
    choice: >-
      The restriction, wherever it stands. `noarchive` and `nocache` are both reported.
    reason: >-
      Google takes the stricter and Yandex the more permissive. Obeying a restriction by mistake
      does less harm than ignoring one.

  - id: open-tags-retired
    level: open
    source: Google's robots META tag documentation
    url: https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag
    says: >-
      Are directives for features that no longer exist, such as `noodp` and `nositelinkssearchbox`,
      still reported?
    choice: >-
      Yes, each under its own name.
    reason: >-
      Google lists `nositelinkssearchbox` as ignored and does not list `noodp` or `noydir`. A caller
      can skip a directive, but cannot recover one that was dropped.

  - id: open-tags-placement
    level: open
    source: Google's robots META tag documentation
    url: https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag
    says: >-
      Does a robots META tag count outside the head?
    choice: >-
      Yes, wherever it is an element.
    reason: >-
      One stray element ends the head early, and the author still means the tags after it.

  - id: open-tags-syntax
    level: open
    source: MDN's page on X-Robots-Tag
    url: https://github.com/mdn/content/blob/main/files/en-us/web/http/reference/headers/x-robots-tag/index.md
    says: >-
      Does anything but a comma separate directives, and may a crawler's name stand in the middle of
      a header line?
    choice: >-
      Only commas separate. A name in a header holds until the next name or the end of that line.
    reason: >-
      The search engines document only commas. MDN shows names in mid-list, and header lines that a
      proxy has joined look the same.
