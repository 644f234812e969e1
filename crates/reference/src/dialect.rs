//! The named ways in which real parsers differ. This module only lists them; the stages act on
//! them.

macro_rules! switches {
    ($($name:ident $id:literal $summary:literal,)*) => {
        /// One way in which some real parser differs from the default dialect.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Switch {
            $(#[doc = $summary] $name,)*
        }

        impl Switch {
            /// Every switch, in the order of the pipeline.
            pub const ALL: &[Switch] = &[$(Switch::$name,)*];

            /// The permanent name, such as `first-match-wins`.
            pub const fn id(self) -> &'static str {
                match self { $(Switch::$name => $id,)* }
            }

            /// One sentence on what a parser with this switch does.
            pub const fn summary(self) -> &'static str {
                match self { $(Switch::$name => $summary,)* }
            }
        }
    };
}

switches! {
    BadUtf8RejectsFile "bad-utf8-rejects-file" "One byte of invalid UTF-8 gets the whole file refused.",
    LargeFileRejected "large-file-rejected" "A file over 512 KiB is refused, not cut.",

    NoSizeLimit "no-size-limit" "Lines past the parsing limit are read too.",
    BomKept "bom-kept" "A byte order mark stays in the first line.",
    PartialBomSkipped "partial-bom-skipped" "The first bytes of a byte order mark are skipped too.",
    CrNotALineEnd "cr-not-a-line-end" "A carriage return alone does not end a line.",
    UnicodeLineBreaks "unicode-line-breaks" "U+0085, U+2028, U+2029 and some controls end a line.",
    NulEndsLine "nul-ends-line" "A NUL byte ends a line.",
    NulStartsComment "nul-starts-comment" "A NUL byte hides the rest of its line.",
    LongLinesCut "long-lines-cut" "A line is cut after 16,663 bytes.",

    UnicodeSpacesTrimmed "unicode-spaces-trimmed" "Unicode spaces are trimmed like space and tab.",
    ControlsTrimmed "controls-trimmed" "Form feed and vertical tab are trimmed like space and tab.",
    SpaceBeforeColonRefused "space-before-colon-refused" "A line with white space before its colon is ignored.",
    MisspeltKeys "misspelt-keys" "Misspellings such as `Dissallow` and `Useragent` count.",
    KeysByPrefix "keys-by-prefix" "A key counts if it begins with a known one.",
    TwoWordsNeedNoColon "two-words-need-no-colon" "A line of exactly two words needs no colon.",
    SpaceForColon "space-for-colon" "White space after a known key stands for the colon.",

    CrawlDelaySplitsGroup "crawl-delay-splits-group" "A Crawl-delay between user-agent lines parts them.",
    BadDelaySplitsGroup "bad-delay-splits-group" "A Crawl-delay that is no number parts user-agent lines.",
    SitemapSplitsGroup "sitemap-splits-group" "A Sitemap between user-agent lines parts them.",
    UnknownRecordSplitsGroup "unknown-record-splits-group" "An unknown record between user-agent lines parts them.",
    KeylessLineSplitsGroup "keyless-line-splits-group" "A line that begins with a colon parts user-agent lines.",
    BlankLineEndsGroup "blank-line-ends-group" "An empty line ends a group.",
    OnlyLastAgentKept "only-last-agent-kept" "Only the last of several user-agent lines gets the rules.",
    EmptyAgentIgnored "empty-agent-ignored" "An empty user-agent line starts no group.",
    GrouplessRulesApply "groupless-rules-apply" "Rules apply to everyone in a file without user-agent lines.",

    AgentCaseSensitive "agent-case-sensitive" "Product tokens are compared with regard to case.",
    VersionKept "version-kept" "A user-agent value is compared whole, version and all.",
    OnlySlashEndsToken "only-slash-ends-token" "Only a slash ends the token in a user-agent value.",
    DigitEndsToken "digit-ends-token" "A token ends at the first byte that is no letter, `_` or `-`.",
    AgentPrefixMatches "agent-prefix-matches" "A group applies to every token that begins with its value.",
    AgentSubstringMatches "agent-substring-matches" "A group applies to every token that contains its value.",
    StarBeatsOneLetter "star-beats-one-letter" "A group for a token of one letter loses to an earlier `*`.",
    FirstGroupOnly "first-group-only" "Only the first group that names the agent counts.",
    FirstStarGroupOnly "first-star-group-only" "Only the first `*` group counts.",
    LastGroupOnly "last-group-only" "A later group for the same agent replaces the earlier one.",
    RulelessGroupIgnored "ruleless-group-ignored" "A group without rules leaves its agent under `*`.",
    FractionalDelayIgnored "fractional-delay-ignored" "A Crawl-delay with a fraction is ignored.",
    AnyNumberIsADelay "any-number-is-a-delay" "Spellings such as `.5`, `+5` and `1e3` count as a Crawl-delay.",
    LastDelayWins "last-delay-wins" "The last of several Crawl-delay values counts.",
    ShortestDelayWins "shortest-delay-wins" "The shortest of several Crawl-delay values counts.",
    RelativeSitemapDropped "relative-sitemap-dropped" "A Sitemap value without a scheme is ignored.",

    FragmentKept "fragment-kept" "The URL's fragment is matched too.",
    QueryDropped "query-dropped" "The URL's query is not matched.",
    EmptyQueryDropped "empty-query-dropped" "A `?` with nothing after it is dropped.",
    UrlEscapesKept "url-escapes-kept" "Escaped letters and digits in the URL are not decoded.",
    RuleEscapesKept "rule-escapes-kept" "Escaped letters and digits in a rule are not decoded.",
    UrlHexCaseKept "url-hex-case-kept" "Lower-case hex in the URL's escapes stays so.",
    RuleHexCaseKept "rule-hex-case-kept" "Lower-case hex in a rule's escapes stays so.",
    UrlNonAsciiKept "url-non-ascii-kept" "Raw non-ASCII in the URL is not percent-encoded.",
    RuleNonAsciiKept "rule-non-ascii-kept" "Raw non-ASCII in a rule is not percent-encoded.",
    RawSpecialsKept "raw-specials-kept" "`%2A` and `%24` do not match a raw `*` and `$`.",
    UrlUnsafeKept "url-unsafe-kept" "Characters that no URI may hold are not encoded in the URL.",
    RuleSpacesKept "rule-spaces-kept" "Spaces, quotes and angle brackets in a rule are not encoded.",
    RuleBracesKept "rule-braces-kept" "Braces in a rule are not encoded.",
    RulePipesKept "rule-pipes-kept" "A bar, caret or backslash in a rule is not encoded.",
    RuleBracketsEncoded "rule-brackets-encoded" "Square brackets are encoded in the rule but not in the URL.",
    QueryApostropheEncoded "query-apostrophe-encoded" "An apostrophe is encoded in the URL's query but not in the rule.",
    ReservedEncoded "reserved-encoded" "Reserved characters other than `/` equal their escapes.",
    EscapedSlashDecoded "escaped-slash-decoded" "`%2F` is decoded to a slash.",
    PathCaseIgnored "path-case-ignored" "Paths are compared without regard to case.",
    BadBytesReplaced "bad-bytes-replaced" "Invalid UTF-8 in a rule becomes U+FFFD.",
    BadEscapesReplaced "bad-escapes-replaced" "Escapes that are not UTF-8 all become U+FFFD.",
    SlashAdded "slash-added" "A pattern that lacks its leading slash is given one.",
    SlashAddedBeforeStar "slash-added-before-star" "A pattern that begins with `*` is given a leading slash.",
    EmptyDisallowAllowsAll "empty-disallow-allows-all" "An empty Disallow acts as `Allow: /`.",
    EmptyDisallowBlocksAll "empty-disallow-blocks-all" "An empty Disallow matches every URL.",
    IndexAllowsFolder "index-allows-folder" "`Allow: /d/index.html` also allows `/d/`.",
    StarLiteral "star-literal" "`*` in a pattern is an ordinary character.",
    DollarLiteral "dollar-literal" "A final `$` is an ordinary character.",
    InnerDollarAnchors "inner-dollar-anchors" "A `$` inside a pattern marks the end too, so text after it never matches.",
    DollarAlsoLiteral "dollar-also-literal" "A final `$` also matches a dollar sign.",

    StarStopsAtFirstByte "star-stops-at-first-byte" "`*` stops where the next byte first occurs and never tries further on.",
    AnchorTakesFirstOccurrence "anchor-takes-first-occurrence" "Text between `*` and `$` is sought only where it first occurs.",

    RobotsTxtNotExempt "robots-txt-not-exempt" "Rules can block `/robots.txt` itself.",
    FirstMatchWins "first-match-wins" "The first matching rule decides, not the longest.",
    AllowAlwaysWins "allow-always-wins" "Any matching Allow beats any matching Disallow.",
    FirstWinsTies "first-wins-ties" "The earlier of two rules of equal length decides.",
    AnchorNotCounted "anchor-not-counted" "A final `$` adds nothing to a pattern's length.",

    TooManyRequestsBlocks "too-many-requests-blocks" "Status 429 counts as a server error.",
}

impl Switch {
    /// The switch with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Switch> {
        Self::ALL.iter().copied().find(|switch| switch.id() == id)
    }
}

/// A set of switches. The default is the empty set, [`Dialect::RFC9309`].
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dialect(u128);

const _: () = assert!(Switch::ALL.len() <= u128::BITS as usize, "a dialect has one bit for each switch");

impl Dialect {
    /// RFC 9309, with this project's choices on the questions that it leaves open.
    pub const RFC9309: Dialect = Dialect(0);

    /// Google's open-source C++ parser, and Google's documented handling of HTTP statuses.
    pub const GOOGLE: Dialect = Dialect::RFC9309
        .with(Switch::NoSizeLimit)
        .with(Switch::PartialBomSkipped)
        .with(Switch::NulStartsComment)
        .with(Switch::LongLinesCut)
        .with(Switch::ControlsTrimmed)
        .with(Switch::MisspeltKeys)
        .with(Switch::KeysByPrefix)
        .with(Switch::TwoWordsNeedNoColon)
        .with(Switch::DigitEndsToken)
        .with(Switch::UrlEscapesKept)
        .with(Switch::RuleEscapesKept)
        .with(Switch::UrlHexCaseKept)
        .with(Switch::UrlNonAsciiKept)
        .with(Switch::RawSpecialsKept)
        .with(Switch::UrlUnsafeKept)
        .with(Switch::RuleSpacesKept)
        .with(Switch::RuleBracesKept)
        .with(Switch::RulePipesKept)
        .with(Switch::IndexAllowsFolder)
        .with(Switch::RobotsTxtNotExempt)
        .with(Switch::TooManyRequestsBlocks);

    /// This dialect with `switch` on.
    #[must_use]
    pub const fn with(self, switch: Switch) -> Dialect {
        Dialect(self.0 | 1 << switch as u32)
    }

    /// This dialect with `switch` off.
    #[must_use]
    pub const fn without(self, switch: Switch) -> Dialect {
        Dialect(self.0 & !(1 << switch as u32))
    }

    /// Whether `switch` is on.
    #[inline]
    pub const fn has(self, switch: Switch) -> bool {
        self.0 & 1 << switch as u32 != 0
    }

    /// The switches that are on, in the order of the pipeline.
    pub fn switches(self) -> impl Iterator<Item = Switch> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let switch = *Switch::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(switch)
        })
    }

    /// The switch by which a parser of this dialect returns an error for `text`, if any.
    /// [`Robots`](crate::Robots) itself refuses nothing.
    pub fn refusal(self, text: &[u8]) -> Option<Switch> {
        if self.has(Switch::LargeFileRejected) && text.len() > 512 * 1024 {
            Some(Switch::LargeFileRejected)
        } else if self.has(Switch::BadUtf8RejectsFile) && std::str::from_utf8(text).is_err() {
            Some(Switch::BadUtf8RejectsFile)
        } else {
            None
        }
    }
}

impl FromIterator<Switch> for Dialect {
    fn from_iter<I: IntoIterator<Item = Switch>>(switches: I) -> Dialect {
        switches.into_iter().fold(Dialect::RFC9309, Dialect::with)
    }
}

impl std::fmt::Debug for Dialect {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.switches().map(Switch::id)).finish()
    }
}

/// What the stages ask. Each is written once and compiled twice: for [`Standard`], where every
/// switch folds away, and for any [`Dialect`].
pub(crate) trait Switches: Copy {
    const STANDARD: bool;
    fn on(self, switch: Switch) -> bool;
}

#[derive(Clone, Copy)]
pub(crate) struct Standard;

impl Switches for Standard {
    const STANDARD: bool = true;

    #[inline(always)]
    fn on(self, _: Switch) -> bool {
        false
    }
}

impl Switches for Dialect {
    const STANDARD: bool = false;

    #[inline(always)]
    fn on(self, switch: Switch) -> bool {
        self.has(switch)
    }
}
