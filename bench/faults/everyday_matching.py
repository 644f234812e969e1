"""One-line mistakes in URLs, escapes, wildcards, ranking and verdicts."""

import re
from collections.abc import Callable

import pipeline as p
from model import Group, Rule, Target
from registry import ALL, Example, blocking, fault, on

Change = Callable[[bytes], bytes]
Glob = Callable[[bytes, bytes], bool]
Weight = Callable[[Rule], int]
Merge = Callable[[list[Group]], list[Rule]]
Verdicts = Callable[[list[Rule], tuple[str, ...]], list[bool]]

ESCAPE = rb"%[0-9A-Fa-f]{2}"

# The last request's alone, so that one earlier request shows the fault.
_verdicts: dict[str, bool] = {}


def _blocking_url(pattern: str, url: str) -> Example:
    return Example(blocking(pattern).request._replace(urls=(url,)))


def _sparing(inner: Change, text: bytes, spared: bytes, keep: Change = bytes) -> bytes:
    """Run a stage on all but what `spared` matches, which goes through `keep`."""
    parts = re.split(b"(" + spared + b")", text)
    return b"".join(keep(t) if i % 2 else inner(t) for i, t in enumerate(parts))


def _scan(pattern: bytes, text: bytes, quote: Change, gap: int = 0) -> bool:
    """Match piece by piece, as one expression for them all could backtrack."""
    pieces = [quote(piece) for piece in pattern.removesuffix(b"$").split(b"*")]
    if pattern.endswith(b"$"):
        pieces[-1] += rb"\Z"
    found = re.match(pieces[0], text, re.DOTALL)
    for piece in pieces[1:]:
        if not found:
            break
        found = re.compile(b"." * gap + piece, re.DOTALL).search(text, found.end())
    return bool(found)


def _any_byte_for(mark: bytes) -> Change:
    return lambda piece: b".".join(map(re.escape, piece.split(mark)))


# URLs


@fault("everyday", p.locate.around, blocking("/a$", "/a#b"))
def fragment_stays_in_url(inner: Change, url: bytes) -> bytes:
    """The URL's fragment is compared along with its path and query."""
    _, mark, fragment = url.partition(b"#")
    return inner(url) + mark + fragment


@fault("everyday", p.locate.around, blocking("/", ""))
def empty_path_stays_empty(inner: Change, url: bytes) -> bytes:
    """A URL without a path is not given `/`."""
    pathless = re.match(rb"[^:/?#]+://[^/?#]*(?:[?#]|\Z)", url)
    return inner(url).removeprefix(b"/") if pathless else inner(url)


@fault("everyday", p.locate.after, blocking("/a?", "/a?"))
def empty_query_loses_mark(path: bytes) -> bytes:
    """The `?` is put back only before a query that is not empty."""
    head, _, query = path.partition(b"?")
    return path if query else head


@fault("everyday", p.locate.after, blocking("/a?b", "/a?b"))
def query_joined_without_mark(path: bytes) -> bytes:
    """Path and query are joined with no `?` between them."""
    return path.replace(b"?", b"", 1)


@fault("everyday", p.locate.after, blocking("/a;b", "/a;b"))
def path_parameters_lost(path: bytes) -> bytes:
    """What `urlparse` splits off the last segment at `;` is not put back."""
    head, mark, query = path.partition(b"?")
    folder, slash, last = head.rpartition(b"/")
    return folder + slash + last.partition(b";")[0] + mark + query


@fault("everyday", p.locate.after, blocking("/a/", "/a/"))
def url_loses_final_slash(path: bytes) -> bytes:
    """The URL's path is tidied like a file name and loses its final slash."""
    head, mark, query = path.partition(b"?")
    return (head.rstrip(b"/") or b"/") + mark + query


@fault("everyday", p.locate.around, _blocking_url("/a", "https://example.com:8080/a"))
def port_stays_before_path(inner: Change, url: bytes) -> bytes:
    """The path is taken to begin where the host name ends, so a port leads it."""
    port = re.match(rb"[^:/?#]+://[^/?#]*(:[0-9]+)(?:[/?#]|\Z)", url)
    return (port[1] if port else b"") + inner(url)


@fault("everyday", p.locate.before, blocking("/a", "/a?to=https://example.org/b"))
def scheme_ends_at_last_separator(url: bytes) -> bytes:
    """The host is sought after the last `://`, even if that is in the query."""
    return b"https://" + url.rpartition(b"://")[2] if url.count(b"://") > 1 else url


@fault("everyday", p.locate.after, blocking("/a?b=", "/a?b="))
def blank_parameters_dropped(path: bytes) -> bytes:
    """The query is parsed and rebuilt, which drops parameters without a value."""
    head, mark, query = path.partition(b"?")
    kept = [pair for pair in query.split(b"&") if pair.partition(b"=")[2]]
    return head + mark + b"&".join(kept)


# Escapes


@fault("everyday", p.glob.around, blocking("/a/b", "/a%2Fb"))
def escaped_slash_decoded(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """`%2F` is decoded on both sides, and so equals a slash."""
    return inner(pattern.replace(b"%2F", b"/"), text.replace(b"%2F", b"/"))


@fault("everyday", p.pattern.after, blocking("/a%2Ab", "/acb"))
def escaped_star_is_wildcard(pattern: bytes) -> bytes:
    """A pattern is decoded before it is split at stars, so `%2A` is a wildcard."""
    return pattern.replace(b"%2A", b"*")


@fault("everyday", p.spell.around, blocking("/%C3%A9", "/%c3%a9"))
def url_hex_case_kept(inner: Change, path: bytes) -> bytes:
    """An escape that stays in the URL is not put in capitals."""

    def keep(escape: bytes) -> bytes:
        spelt = inner(escape)
        return escape if spelt.startswith(b"%") else spelt

    return _sparing(inner, path, ESCAPE, keep)


@fault("everyday", p.pattern.around, blocking("/%61", "/a"))
def pattern_escapes_not_decoded(inner: Change, written: bytes) -> bytes:
    """Unreserved characters are decoded in the URL, but not in the pattern."""
    # Hidden from the stage as `%25`, which it leaves alone.
    hidden = re.sub(ESCAPE, lambda found: b"%25" + found[0][1:].upper(), written)
    return re.sub(rb"%25(?=[0-9A-F]{2})", b"%", inner(hidden))


@fault("everyday", p.spell.around, blocking("/%C3%A9", "/é"))
def raw_url_not_encoded(inner: Change, path: bytes) -> bytes:
    """Non-ASCII characters in the URL are taken to be encoded already."""
    return _sparing(inner, path, rb"[\x80-\xff]+")


@fault("everyday", p.pattern.before, blocking("/a%20b", "/a%20b"))
def pattern_encoded_twice(written: bytes) -> bytes:
    """The encoder for patterns does not spare `%`, so `%20` becomes `%2520`."""
    return written.replace(b"%", b"%25")


@fault("everyday", p.pattern.before, blocking("/é", "/%C3%A9"))
def code_point_encoded_not_bytes(written: bytes) -> bytes:
    """A character in a pattern is escaped by its code point, so `é` is `%E9`."""
    text = written.decode(errors="replace")
    return "".join(c if c.isascii() else f"%{ord(c):02X}" for c in text).encode()


@fault("everyday", p.locate.before, blocking("/a?b", "/a%3Fb"))
def url_decoded_before_split(url: bytes) -> bytes:
    """The URL is decoded before it is split, so `%3F` and `%23` are delimiters."""
    return re.sub(rb"%3[Ff]", b"?", url).replace(b"%23", b"#")


@fault("everyday", p.pattern.after, blocking("/~a", "/~a"))
def tilde_encoded_in_pattern(pattern: bytes) -> bytes:
    """The encoder for patterns escapes `~`, and that for URLs does not."""
    return pattern.replace(b"~", b"%7E")


@fault("everyday", p.spell.around, blocking("/" + "a" * 33, "/" + "%61" * 33))
def flag_passed_as_count(inner: Change, path: bytes) -> bytes:
    """`re.UNICODE` is passed as the count, so a URL has only 32 escapes respelt."""
    escapes = list(re.finditer(ESCAPE, path))[re.UNICODE :]
    at = escapes[0].start() if escapes else len(path)
    return inner(path[:at]) + _sparing(inner, path[at:], ESCAPE)


@fault("everyday", p.spell.before, blocking("/a", "/caf%E9"))
def raise_on_escape_not_utf8(path: bytes) -> bytes:
    """UnicodeDecodeError on a URL whose escapes do not spell UTF-8."""
    re.sub(ESCAPE, lambda found: bytes([int(found[0][1:], 16)]), path).decode()
    return path


# Wildcards and matching


@fault("everyday", p.glob.around, blocking("/a.b", "/acb"))
def dot_not_quoted(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """A dot goes into the regular expression as it is, and matches any byte."""
    if inner(pattern, text):
        return True
    return b"." in pattern and _scan(pattern, text, _any_byte_for(b"."))


@fault("everyday", p.glob.around, blocking("/*?", "/a"))
def question_mark_is_wildcard(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """A `?` matches any one byte, as in a shell."""
    if inner(pattern, text):
        return True
    return b"?" in pattern and _scan(pattern, text, _any_byte_for(b"?"))


@fault("everyday", p.pattern.after, blocking("/a(b"))
def raise_on_lone_parenthesis(pattern: bytes) -> bytes:
    """`re.error` on a pattern whose parentheses do not pair."""
    re.compile(re.sub(rb"[^()]", b"", pattern))
    return pattern


@fault("everyday", p.glob.around, blocking("/a*b", "/ab"))
def star_needs_one_byte(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """A star becomes `.+`, so it cannot match nothing."""
    if not inner(pattern, text):
        return False
    return b"*" not in pattern or _scan(pattern, text, re.escape, gap=1)


@fault("everyday", p.glob.around, blocking("/*.gif", "/a/b.gif"))
def star_stops_at_slash(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """A star matches within one segment only, as in a file glob."""
    if b"*" not in pattern:
        return inner(pattern, text)
    *folders, last = pattern.split(b"/")
    *heads, rest = text.split(b"/", len(folders))
    if len(heads) < len(folders) or (last.endswith(b"$") and b"/" in rest):
        return False
    pairs = zip(folders, heads, strict=True)
    return all(inner(folder + b"$", head) for folder, head in pairs) and inner(
        last, rest.partition(b"/")[0]
    )


@fault("everyday", p.glob.around, blocking("/*.gif", "/a.gif?b"))
def starred_pattern_must_match_whole(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """A pattern with a star must reach the URL's end, with or without `$`."""
    whole = pattern.removesuffix(b"$") + b"$"
    return inner(whole if b"*" in pattern else pattern, text)


@fault("everyday", p.glob.around, blocking("/*.gif$", "/a.gif/b.gif"))
def anchor_tested_at_first_find(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """The piece before `$` is tried only at the first place where it occurs."""
    starred = pattern.endswith(b"$") and b"*" in pattern and not pattern.endswith(b"*$")
    return inner(pattern, text) and not (starred and inner(pattern[:-1], text[:-1]))


@fault("everyday", p.glob.around, blocking("/*a*b", "/ba"))
def pieces_found_in_any_order(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """Each piece after a star is sought from the start of the URL."""
    first, *pieces = pattern.split(b"*")
    return inner(first, text) and all(inner(b"*" + piece, text) for piece in pieces)


@fault("everyday", p.glob.around, blocking("/a$", "/a?b"))
def anchor_ends_at_query(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """A `$` is also satisfied where the path ends and a query follows."""
    if inner(pattern, text):
        return True
    return pattern.endswith(b"$") and inner(pattern, text.partition(b"?")[0])


@fault("everyday", p.glob.around, blocking("/a$", "/b/a"))
def anchored_by_suffix_alone(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """A pattern with `$` and no star is tested with `endswith`, not for equality."""
    plain = pattern.endswith(b"$") and b"*" not in pattern
    return inner(b"*" + pattern if plain else pattern, text)


@fault("everyday", p.glob.around, blocking("/a*bc", "/abd"))
def last_piece_one_short(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """The slice after the last star stops one byte early, unless `$` ends it."""
    short = b"*" in pattern and not pattern.endswith((b"*", b"$"))
    return inner(pattern[:-1] if short else pattern, text)


@fault("everyday", p.merge.after, blocking("*.gif$", "/a.gif"))
def leading_star_voids_rule(rules: list[Rule]) -> list[Rule]:
    """The check for a leading slash also throws out patterns that begin with `*`."""
    return [rule for rule in rules if not rule.pattern.startswith(b"*")]


@fault("everyday", p.glob.around, blocking("/a", "/A"))
def match_ignores_case(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """Patterns are matched with the flag for ignoring case."""
    return inner(pattern.lower(), text.lower())


@fault("everyday", p.glob.around, blocking("/abc", "/ab"))
def url_end_counts_as_match(inner: Glob, pattern: bytes, text: bytes) -> bool:
    """The comparison ends with the shorter side, so a pattern's prefix matches."""
    return inner(pattern, text) or pattern.startswith(text)


# Ranking


@fault("everyday", p.merge.around, blocking(""))
def empty_disallow_matches_all(inner: Merge, chosen: list[Group]) -> list[Rule]:
    """An empty Disallow is kept as a prefix of every URL."""
    empty = [r for g in chosen for r in g.rules if not r.allow and not r.pattern]
    return inner(chosen) + empty


@fault("everyday", p.merge.around, on(ALL + "Disallow: /a\nDisallow:\n"))
def empty_disallow_allows_all(inner: Merge, chosen: list[Group]) -> list[Rule]:
    """An empty Disallow sets a flag that allows everything, whatever else is there."""
    empty = any(not r.allow and not r.pattern for g in chosen for r in g.rules)
    return [] if empty else inner(chosen)


@fault("everyday", p.weight.around, on(ALL + "Disallow: /a\nAllow: /a\n"))
def tie_goes_to_disallow(inner: Weight, rule: Rule) -> int:
    """An Allow must be strictly longer than a Disallow to win."""
    return 2 * inner(rule) + (not rule.allow)


@fault("everyday", p.merge.after, on(ALL + "Allow: /a\nDisallow: /a\n"))
def rules_keyed_by_pattern(rules: list[Rule]) -> list[Rule]:
    """Rules are kept in a table by pattern, so a later one replaces its opposite."""
    return list({rule.pattern: rule for rule in rules}.values())


@fault("everyday", p.rank.before, on(ALL + "Disallow: /\nAllow: /a\n"))
def first_match_returned(matching: list[Rule]) -> list[Rule]:
    """The loop returns at the first matching rule."""
    return matching[:1]


@fault("everyday", p.rank.before, on(ALL + "Allow: /\nDisallow: /a\n"))
def any_allow_wins(matching: list[Rule]) -> list[Rule]:
    """Allows are tried first, and any that matches decides."""
    return [rule for rule in matching if rule.allow] or matching


@fault("everyday", p.rank.before, on(ALL + "Allow: /a\nDisallow: /*.gif\n", "/a/b.gif"))
def rules_sorted_by_text(matching: list[Rule]) -> list[Rule]:
    """The sort has no key, so the pattern that is last in the alphabet wins."""
    last = max((rule.pattern for rule in matching), default=b"")
    return [rule for rule in matching if rule.pattern == last]


@fault("everyday", p.weight.around, on(ALL + "Allow: /a\nDisallow: /ab\n", "/ab"))
def ranked_by_depth(inner: Weight, rule: Rule) -> int:
    """A pattern ranks by its number of slashes, not of octets."""
    return inner(rule._replace(pattern=b"/" * rule.pattern.count(b"/")))


@fault(
    "everyday",
    p.rank.before,
    on(ALL + "Disallow: /abc\nDisallow: /a\nAllow: /ab\n", "/abc"),
)
def best_length_overwritten(matching: list[Rule]) -> list[Rule]:
    """The best length of Allow and of Disallow is assigned without `max`."""
    return list({rule.allow: rule for rule in matching}.values())


@fault(
    "everyday",
    p.weight.after,
    on(f"{ALL}Allow: /a\nDisallow: /{'a' * 255}\n", "/" + "a" * 255),
)
def length_kept_in_one_byte(weight: int) -> int:
    """A pattern's length wraps round at 256."""
    return weight % 256


@fault(
    "everyday",
    p.weight.after,
    on(ALL + "Allow: /a\nDisallow: /abcdefghi\n", "/abcdefghi"),
)
def lengths_compared_as_text(weight: int) -> int:
    """Lengths are sorted as strings, so 9 ranks above 10."""
    digits = str(weight)
    return int(digits.ljust(16, "0")) + len(digits)


# Verdicts


@fault("everyday", p.exempt.around, blocking("/", "/robots.txt.bak"))
def robots_txt_by_prefix(inner: Callable[[Target], bool], target: Target) -> bool:
    """Every URL that begins with `/robots.txt` is allowed."""
    return inner(target) or target.text.startswith(b"/robots.txt")


@fault("everyday", p.merge.after, on(ALL + "Allow: /a\nDisallow: /\n"))
def root_disallow_short_cut(rules: list[Rule]) -> list[Rule]:
    """`Disallow: /` sets a flag that blocks everything before any Allow is tried."""
    return [rule for rule in rules if not rule.allow and rule.pattern == b"/"] or rules


@fault("everyday", p.verdicts.around, blocking("/a", "/b", "/a"))
def rules_iterator_used_up(
    inner: Verdicts, rules: list[Rule], urls: tuple[str, ...]
) -> list[bool]:
    """The rules are an iterator, which the first URL of a request uses up."""
    return inner(rules, urls[:1]) + inner([], urls[1:])


@fault("everyday", p.verdicts.around, blocking("/a", "/a", "/b"))
def verdict_not_reset_between_urls(
    inner: Verdicts, rules: list[Rule], urls: tuple[str, ...]
) -> list[bool]:
    """A URL that no rule matches gets the verdict of the URL before it."""
    # With every rule a Disallow, only what nothing matches is allowed.
    unmatched = inner([rule._replace(allow=False) for rule in rules], urls)
    result: list[bool] = []
    for allowed, stale in zip(inner(rules, urls), unmatched, strict=True):
        result.append(result[-1] if stale and result else allowed)
    return result


@fault("everyday", p.verdicts.around, blocking("/a").following(blocking("/b")))
def verdict_cached_by_url_alone(
    inner: Verdicts, rules: list[Rule], urls: tuple[str, ...]
) -> list[bool]:
    """A URL of the request before keeps its verdict, whatever the file and agent."""
    fresh = list(zip(urls, inner(rules, urls), strict=True))
    result = [_verdicts.get(url, allowed) for url, allowed in fresh]
    _verdicts.clear()
    _verdicts.update(fresh)
    return result
