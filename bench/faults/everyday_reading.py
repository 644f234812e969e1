"""One-line mistakes in reading lines, keys, groups, agents, delays and sitemaps."""

import re
from collections.abc import Callable
from urllib.parse import unquote_to_bytes

import pipeline as p
from model import Group, Record, Rule
from registry import ALL, OTHER, OWN, blocking, fault, on

Lines = Callable[[bytes], list[bytes]]
Uncomment = Callable[[bytes], bytes]
Read = Callable[[bytes], Record | None]
Select = Callable[[list[Group], bytes], list[Group]]
Names = Callable[[bytes, bytes], bool]

BLOCK = "Disallow: /a\n"
BLOCK_B = "Disallow: /b\n"
SITEMAP = "Sitemap: https://example.com/s.xml\n"
BOM = b"\xef\xbb\xbf"
KNOWN = (p.AGENT, *p.RULE_KEYS, b"sitemap", b"crawl-delay")
# The empty rule closes a run of agents, so that the placeholder stands alone.
END_OF_GROUP = (Record(b"disallow", b""), Record(p.AGENT, b"-"))

# The last file's alone, so that one earlier request shows the fault.
_rules: list[Rule] = []


def _has_orphan_rule(found: list[Record]) -> bool:
    keys = (r.key for r in found if r.key in (p.AGENT, *p.RULE_KEYS))
    return next(keys, None) in p.RULE_KEYS


# Lines


@fault("everyday", p.lines.around, on("\ufeff" + ALL + BLOCK))
def bom_stays_in_first_key(inner: Lines, robots: bytes) -> list[bytes]:
    """A byte order mark is not removed, so the first line's key is unknown."""
    lines = inner(robots)
    if lines and robots.startswith(BOM):
        return [BOM + lines[0], *lines[1:]]
    return lines


@fault("everyday", p.lines.around, on(ALL + "Disallow: /a"))
def unterminated_line_lost(inner: Lines, robots: bytes) -> list[bytes]:
    """A last line without a line end is never handed on."""
    lines = inner(robots)
    return lines if robots.endswith((b"\r", b"\n")) else lines[:-1]


@fault("everyday", p.lines.before, on(ALL + "Disallow: /ab", "/ac"))
def unterminated_line_chopped(robots: bytes) -> bytes:
    """The last byte of a line is cut off as its line end, even where it has none."""
    return robots if robots.endswith((b"\r", b"\n")) else robots[:-1]


@fault("everyday", p.lines.around, on("User-agent: examplebot\r\nDisallow: /a\r\n"))
def cr_of_crlf_stays(inner: Lines, robots: bytes) -> list[bytes]:
    """A line that ends in CRLF keeps the CR as part of its value."""
    ended = {t[:-2] for t in robots.splitlines(keepends=True) if t.endswith(b"\r\n")}
    return [line + b"\r" if line in ended else line for line in inner(robots)]


@fault("everyday", p.lines.before, on(ALL + "# old\u2028" + BLOCK))
def unicode_separators_end_lines(robots: bytes) -> bytes:
    """U+0085, U+2028 and U+2029 end a line, as they do for `str.splitlines`."""
    return re.sub(rb"\xc2\x85|\xe2\x80[\xa8\xa9]", b"\n", robots)


@fault("everyday", p.lines.after, blocking("/é", "/%C3%A9"))
def file_read_as_latin1(lines: list[bytes]) -> list[bytes]:
    """The file is decoded as Latin-1, so each byte of a character is encoded anew."""
    return [line.decode("latin-1").encode() for line in lines]


@fault("everyday", p.lines.after, on((ALL + BLOCK).encode() + b"# caf\xe9\n"))
def bad_utf8_empties_file(lines: list[bytes]) -> list[bytes]:
    """One byte that is not UTF-8 makes the whole file count as empty."""
    try:
        b"\n".join(lines).decode()
    except UnicodeDecodeError:
        return []
    return lines


@fault("everyday", p.lines.after, on(OTHER + BLOCK + OWN + BLOCK))
def repeated_lines_dropped(lines: list[bytes]) -> list[bytes]:
    """A line is skipped as a duplicate if it stands anywhere earlier in the file."""
    return list(dict.fromkeys(lines))


@fault("everyday", p.lines.before, on(ALL + BLOCK + ("#" * 99 + "\n") * 5200))
def oversize_file_discarded(robots: bytes) -> bytes:
    """A file over the size limit is thrown away, not read up to the limit."""
    return b"" if len(robots) > p.LIMIT else robots


@fault("everyday", p.lines.after, blocking("/A", "/A"))
def whole_line_lowercased(lines: list[bytes]) -> list[bytes]:
    """The value is put in lower case along with the key."""
    return [line.lower() for line in lines]


@fault("everyday", p.records.before, on(ALL + "Disallow /b\n" + BLOCK))
def raise_on_line_without_colon(lines: list[bytes]) -> list[bytes]:
    """ValueError on a line that has text but no colon."""
    for line in lines:
        if text := p.uncomment.run(line).strip():
            _key, _value = text.split(b":", 1)
    return lines


# Comments


@fault("everyday", p.uncomment.before, blocking("/a%23b", "/ac"))
def escaped_hash_starts_comment(line: bytes) -> bytes:
    """A line is decoded before its comment is cut, so `%23` begins one."""
    return line.replace(b"%23", b"#")


@fault("everyday", p.uncomment.around, blocking("/a#b"))
def comment_needs_blank_before(inner: Uncomment, line: bytes) -> bytes:
    """A `#` begins a comment only first in the line or after white space."""
    found = re.search(rb"(?<![^ \t])#", line)
    at = found.start() if found else len(line)
    # No line holds an LF, so one can stand in for a `#` that must stay.
    return inner(line[:at].replace(b"#", b"\n") + line[at:]).replace(b"\n", b"#")


@fault("everyday", p.uncomment.before, on(ALL + "# " + BLOCK))
def commented_out_line_obeyed(line: bytes) -> bytes:
    """A leading `#` is trimmed with the white space, so the line counts."""
    return re.sub(rb"\A[ \t]*#[# \t]*", b"", line)


@fault("everyday", p.uncomment.around, blocking("/ab#c", "/ac"))
def comment_cut_one_early(inner: Uncomment, line: bytes) -> bytes:
    """The byte before a `#` is cut off with the comment."""
    return inner(line)[:-1] if b"#" in line else inner(line)


@fault("everyday", p.lines.before, on("User-agent: * # all\n" + BLOCK))
def comment_takes_line_end(robots: bytes) -> bytes:
    """A comment is removed with its line end, which joins the next line on."""
    return re.sub(rb"#[^\r\n]*(\r\n?|\n)?", b"", robots)


@fault("everyday", p.records.before, on(ALL + "# private\n" + BLOCK))
def comment_line_ends_group(lines: list[bytes]) -> list[bytes]:
    """A line that holds only a comment ends the group."""
    end = [key + b": " + value for key, value in END_OF_GROUP]
    result: list[bytes] = []
    begun = False
    for line in lines:
        result.append(line)
        text = line.lstrip(p.BLANKS).lower()
        begun = begun or text.startswith(p.AGENT)
        if begun and text.startswith(b"#"):
            result += end
    return result


@fault("everyday", p.uncomment.around, blocking("/a # b"))
def trimmed_before_comment_cut(inner: Uncomment, line: bytes) -> bytes:
    """A rule is trimmed before its comment is cut, so the blanks between stay."""
    text = inner(line)
    key, _, value = text.partition(b":")
    if b"#" in line and key.strip().lower() in p.RULE_KEYS and value.strip():
        # Escaped, so that no later stage trims them.
        kept = text.rstrip(p.BLANKS)
        return kept + b"".join(b"%%%02X" % byte for byte in text[len(kept) :])
    return text


# Keys and values


@fault("everyday", p.record.around, blocking("/a:b", "/a:b"))
def split_at_last_colon(inner: Read, line: bytes) -> Record | None:
    """A line is split at its last colon, so a colon in the value spoils the key."""
    found = inner(line)
    if found and b":" in found.value:
        head, _, value = found.value.rpartition(b":")
        return Record(found.key + b":" + head, value)
    return found


@fault("everyday", p.record.after, on(ALL + "X-Disallow: /a\n"))
def key_matched_by_its_end(found: Record | None) -> Record | None:
    """A key is sought with no anchor at its start, so `X-Disallow` counts."""
    for key in sorted(KNOWN, key=len, reverse=True):
        if found and found.key.endswith(key):
            return Record(key, found.value)
    return found


@fault("everyday", p.record.around, on(ALL + "Disallow:  /a\n"))
def one_blank_skipped_after_colon(inner: Read, line: bytes) -> Record | None:
    """Only one blank after the colon is skipped, and the rest begin the value."""
    found = inner(line)
    extra = re.match(rb"[^:]*:[ \t]([ \t]+)", line)
    if found and found.value and extra:
        return Record(found.key, extra[1] + found.value)
    return found


@fault("everyday", p.record.around, on(ALL + "Disallow: /a \n"))
def value_trimmed_on_left_only(inner: Read, line: bytes) -> Record | None:
    """White space after a value stays in it."""
    found = inner(line)
    if found and found.value:
        return Record(found.key, found.value + line[len(line.rstrip(p.BLANKS)) :])
    return found


@fault("everyday", p.record.before, on(ALL + "disallow: /a\n"))
def key_needs_capital(line: bytes) -> bytes:
    """A key is known only if its first letter is a capital."""
    return b"" if line.lstrip(p.BLANKS)[:1].islower() else line


@fault("everyday", p.groups.before, on(ALL + "Example: /a\n"))
def unknown_key_disallows(found: list[Record]) -> list[Record]:
    """The last `else` takes every unknown key for Disallow."""
    return [r if r.key in KNOWN else Record(b"disallow", r.value) for r in found]


@fault("everyday", p.records.after, on(OWN + "Disallow:\n" + OTHER + BLOCK))
def empty_values_skipped(found: list[Record]) -> list[Record]:
    """A line without a value is skipped, so an empty rule ends no run of agents."""
    return [r for r in found if r.value]


# Groups


@fault("everyday", p.groups.before, on(ALL + BLOCK_B + SITEMAP + BLOCK))
def sitemap_ends_group(found: list[Record]) -> list[Record]:
    """Rules after a Sitemap line belong to nobody."""
    result: list[Record] = []
    begun = False
    for record in found:
        begun = begun or record.key == p.AGENT
        result += END_OF_GROUP if begun and record.key == b"sitemap" else [record]
    return result


@fault("everyday", p.groups.after, on(OWN + "Allow: /b\n" + OTHER + BLOCK))
def allow_leaves_agents_open(groups: list[Group]) -> list[Group]:
    """Only Disallow ends a run of agents, so a group of Allows joins the next."""
    result: list[Group] = []
    for group in groups:
        if result and all(rule.allow for rule in result[-1].rules):
            result[-1].agents.extend(group.agents)
            result[-1].rules.extend(group.rules)
            result[-1].delays.extend(group.delays)
        else:
            result.append(Group([*group.agents], [*group.rules], [*group.delays]))
    return result


@fault("everyday", p.groups.after, on(OWN + BLOCK_B + OTHER + BLOCK))
def agent_list_never_cleared(groups: list[Group]) -> list[Group]:
    """A new group keeps the agents of all the groups above it."""
    seen: dict[bytes, None] = {}
    result: list[Group] = []
    for group in groups:
        result.append(group._replace(agents=[*seen, *group.agents]))
        seen.update(dict.fromkeys(group.agents))
    return result


@fault("everyday", p.groups.after, on(OWN + OTHER + BLOCK))
def agent_line_overwrites(groups: list[Group]) -> list[Group]:
    """Each user-agent line of a run replaces the one before."""
    return [g._replace(agents=g.agents[-1:]) for g in groups]


@fault("everyday", p.groups.after, on(OTHER + BLOCK_B + OWN + BLOCK))
def last_group_not_stored(groups: list[Group]) -> list[Group]:
    """A group is stored when the next begins, so the last one never is."""
    return groups[:-1]


@fault("everyday", p.select.after, on(OWN + BLOCK + OWN + BLOCK_B))
def later_group_replaces(chosen: list[Group]) -> list[Group]:
    """A later group for an agent replaces the earlier one in the table."""
    return chosen[-1:]


@fault("everyday", p.groups.before, on(BLOCK + OTHER + BLOCK_B))
def current_agent_starts_as_star(found: list[Record]) -> list[Record]:
    """Rules before the first user-agent line go to `*`."""
    return [Record(p.AGENT, b"*"), *found] if _has_orphan_rule(found) else found


@fault("everyday", p.groups.before, on(BLOCK_B + ALL + BLOCK))
def raise_on_rule_before_group(found: list[Record]) -> list[Record]:
    """IndexError on a rule before the first user-agent line."""
    if _has_orphan_rule(found):
        raise IndexError("list index out of range")
    return found


@fault("everyday", p.merge.after, blocking("/b", "/a").following(blocking("/a")))
def rule_list_shared_by_files(rules: list[Rule]) -> list[Rule]:
    """The list of rules is not emptied, so those of the request before apply too."""
    result = _rules + rules
    _rules[:] = rules
    return result


# Agents


@fault("everyday", p.select.around, on(ALL + BLOCK + OWN + "Disallow:\n"))
def no_rules_falls_back_to_star(
    inner: Select, groups: list[Group], agent: bytes
) -> list[Group]:
    """An agent whose groups hold no pattern is taken to have no group."""
    chosen = inner(groups, agent)
    if any(rule.pattern for group in chosen for rule in group.rules):
        return chosen
    return inner([g for g in groups if b"*" in g.agents], agent) or chosen


@fault("everyday", p.select.around, on(ALL + BLOCK_B + OWN + BLOCK))
def search_stops_at_star_group(
    inner: Select, groups: list[Group], agent: bytes
) -> list[Group]:
    """The search for groups ends at the first `*` group."""
    end = next((i for i, g in enumerate(groups) if b"*" in g.agents), len(groups))
    return inner(groups[: end + 1], agent)


@fault("everyday", p.select.around, on(OTHER + ALL + BLOCK))
def star_sought_in_first_agent(
    inner: Select, groups: list[Group], agent: bytes
) -> list[Group]:
    """A group is the default only if `*` is the first of its agents."""
    return inner(
        [
            g._replace(agents=g.agents[:1] + [a for a in g.agents[1:] if a != b"*"])
            for g in groups
        ],
        agent,
    )


@fault("everyday", p.select.around, on(OTHER + BLOCK))
def raise_without_star_group(
    inner: Select, groups: list[Group], agent: bytes
) -> list[Group]:
    """KeyError when there are groups, but none for the agent and none for `*`."""
    chosen = inner(groups, agent)
    if groups and not chosen:
        raise KeyError("*")
    return chosen


@fault("everyday", p.names.around, on("User-agent: myexamplebot\n" + BLOCK))
def agent_sought_inside_name(inner: Names, name: bytes, agent: bytes) -> bool:
    """A group applies if its name contains the crawler's token."""
    return inner(name, agent) or agent.lower() in name.lower()


@fault("everyday", p.names.around, on(OWN + BLOCK, agent="ExampleBot"))
def only_name_lowercased(inner: Names, name: bytes, agent: bytes) -> bool:
    """The name in the file is put in lower case, and the crawler's token is not."""
    return agent == agent.lower() and inner(name, agent)


@fault("everyday", p.token.before, on("User-agent:\n" + BLOCK))
def empty_agent_is_star(value: bytes) -> bytes:
    """A user-agent line without a value addresses every crawler."""
    return value or b"*"


@fault("everyday", p.token.before, on("User-agent: testbot\n" + BLOCK, agent="testbot"))
def key_removed_as_letter_set(value: bytes) -> bytes:
    """The key is removed with `lstrip`, which also eats its letters off the name."""
    return value.lstrip(bytes(set(b"User-agent: ")))


# Crawl-delay


@fault("everyday", p.seconds.after, on(ALL + "Crawl-delay: 2.5\n", asks="delay"))
def delay_cut_to_whole_seconds(delay: float | None) -> float | None:
    """The delay is kept as an integer and loses its fraction."""
    return delay and delay // 1


@fault("everyday", p.seconds.before, on(ALL + "Crawl-delay: 30\n", asks="delay"))
def delay_has_one_digit(value: bytes) -> bytes:
    """The expression for the delay lacks a `+`, so a number ends after one digit."""
    return value[:1] if value[:2].isdigit() else value


@fault("everyday", p.delay.after, on(ALL + BLOCK, asks="delay"))
def delay_defaults_to_one(delay: float | None) -> float | None:
    """Where no delay is set, one second is reported."""
    return 1.0 if delay is None else delay


@fault(
    "everyday",
    p.groups.after,
    on(OTHER + "Crawl-delay: 5\n" + BLOCK + OWN + BLOCK, asks="delay"),
)
def delay_carried_into_next_group(groups: list[Group]) -> list[Group]:
    """The delay is not reset, so a group without one has that of the group above."""
    result: list[Group] = []
    for group in groups:
        above = result[-1].delays[:1] if result else []
        carried = [delay._replace(agents=group.agents) for delay in above]
        result.append(group._replace(delays=group.delays or carried))
    return result


@fault("everyday", p.groups.before, on(ALL + BLOCK + "Crawl-delay: 5\n", asks="delay"))
def delay_after_rule_ignored(found: list[Record]) -> list[Record]:
    """A Crawl-delay counts only before the group's first rule."""
    result: list[Record] = []
    in_rules = False
    for record in found:
        if record.key in (p.AGENT, *p.RULE_KEYS):
            in_rules = record.key != p.AGENT
        if not (in_rules and record.key == b"crawl-delay"):
            result.append(record)
    return result


# Sitemaps


@fault("everyday", p.sitemaps.before, on(SITEMAP + ALL + BLOCK, asks="sitemaps"))
def sitemap_needs_a_group(found: list[Record]) -> list[Record]:
    """A Sitemap line before the first user-agent line is skipped like a rule."""
    first = next((i for i, r in enumerate(found) if r.key == p.AGENT), len(found))
    return found[first:]


@fault(
    "everyday",
    p.sitemaps.after,
    on("Sitemap: https://example.com/s.xml.gz\n", asks="sitemaps"),
)
def sitemap_must_end_in_xml(found: list[str]) -> list[str]:
    """A sitemap whose URL does not end in `.xml` is left out."""
    return [url for url in found if url.endswith(".xml")]


@fault(
    "everyday",
    p.sitemaps.before,
    on("Sitemap: https://example.com/a%2Fb.xml\n", asks="sitemaps"),
)
def sitemap_percent_decoded(found: list[Record]) -> list[Record]:
    """A sitemap's URL is listed with its escapes decoded."""
    return [Record(key, unquote_to_bytes(value)) for key, value in found]
