//! Derives agents and URLs from a file. Verdicts differ only on a rule's edge, so each URL is a hit
//! on some rule, or a hit with one thing changed.

use super::dice::Dice;
use super::patterns::rare_unit;
use super::tokens::{near_miss, recased};
use bstr::ByteSlice;
use robots_conformance::judge::is_unsafe;
use robots_conformance::protocol::{DEFAULT_AGENT, ORIGIN};
use robots_conformance::units::{Unit, is_token, is_unreserved, units};
use robots_reference::{Key, Robots, escaped_octet, push_escape, read_lines};

const MOST_RULES_HIT: usize = 40;
/// Fewer URLs are asked of a larger file, since some parsers read it again for each.
const FILE_BYTES_ASKED: usize = 1 << 20;
const URL_BYTES_ASKED: usize = 12_000;

/// An agent that the file is unlikely to name, then up to `most - 1` from its user-agent lines.
pub(super) fn agents(robots: &[u8], most: usize, dice: &mut Dice<'_>) -> Vec<String> {
    let values = read_lines(robots).filter(|line| line.key == Key::UserAgent);
    let tokens =
        values.filter_map(|line| line.value.split(|byte| b"/ ".contains(byte)).next()).filter(|token| is_token(token));
    let mut tokens: Vec<_> = tokens.map(ByteSlice::to_str_lossy).collect();
    let mut agents = vec![DEFAULT_AGENT.to_owned()];
    while agents.len() < most && !tokens.is_empty() {
        let token = tokens.swap_remove(dice.below(tokens.len()));
        let agent = if dice.one_in(6) { near_miss(&token, dice) } else { recased(&token, dice) };
        if !agents.contains(&agent) {
            agents.push(agent);
        }
    }
    agents
}

/// How many URLs one request on `robots` may have.
pub(super) fn most_urls(robots: &[u8]) -> usize {
    (FILE_BYTES_ASKED / robots.len().max(1)).max(4)
}

pub(super) fn urls(robots: &[u8], agent: &str, dice: &mut Dice<'_>) -> Vec<String> {
    let parsed = Robots::parse(robots, agent);
    let own: Vec<&[u8]> = parsed.rules().map(|(_, pattern)| pattern).filter(|pattern| !pattern.is_empty()).collect();
    // Rules of other groups, and paths in comments and other records, must stay without effect.
    let all = read_lines(robots).filter_map(|line| match line.key {
        Key::Allow | Key::Disallow => Some(line.value).filter(|pattern| !pattern.is_empty()),
        Key::Other => {
            line.whole.contains(&b'/').then(|| line.whole.rfind(" /")).flatten().map(|at| &line.whole[at + 1..])
        }
        _ => None,
    });
    let all: Vec<&[u8]> = all.chain([&b"/"[..]]).collect();
    let any = |rules: &[&'_ [u8]], dice: &mut Dice<'_>| {
        if dice.one_in(4) { rules.len() - 1 - dice.few(rules.len() - 1) } else { dice.below(rules.len()) }
    };

    let most = most_urls(robots);
    let hits = own.len().min(MOST_RULES_HIT).min(most / 2);
    let speller = Speller { keeps_non_ascii: dice.one_in(6), respells: dice.one_in(3) };
    let (mut urls, mut path, mut bytes) = (Vec::new(), Vec::new(), 0);
    for turn in 0..(hits + 8 + 3 * own.len().min(6)).min(most) {
        let pattern = match turn {
            _ if turn < hits => own[if hits == own.len() { hits - 1 - turn } else { any(&own, dice) }],
            _ if own.is_empty() || dice.one_in(4) => all[any(&all, dice)],
            _ => own[any(&own, dice)],
        };
        path.clear();
        hit(pattern, turn >= hits, &mut path, dice);
        if turn >= hits {
            vary(&mut path, all[any(&all, dice)], dice);
        }
        bytes += path.len();
        urls.push(speller.url(&path, dice));
        if bytes > URL_BYTES_ASKED && turn >= 3 {
            break;
        }
    }
    urls
}

/// Appends a path that `pattern` matches. Stars are filled, if `teasing`, with parts of what follows
/// them, which is where a search that never goes back stops.
fn hit(pattern: &[u8], teasing: bool, path: &mut Vec<u8>, dice: &mut Dice<'_>) {
    let body = pattern.strip_suffix(b"$").unwrap_or(pattern);
    let mut pieces = body.split(|byte| *byte == b'*');
    if !(body.starts_with(b"/") || body.starts_with(b"*/") && dice.one_in(2)) {
        path.push(b'/');
    }
    path.extend_from_slice(pieces.next().unwrap_or_default());
    let is_bare = dice.one_in(3);
    for piece in pieces {
        match dice.below(if teasing { 12 } else { 4 }) {
            _ if is_bare || path.is_empty() => {}
            0 => {}
            1 => path.push(b'x'),
            2 => path.extend_from_slice(dice.pick(&["a", "b", "/", "x/y", "x?y=", "a?", "v1.2", "a?b=1&"]).as_bytes()),
            3 | 4 => path.extend_from_slice(piece),
            5..=8 => path.extend_from_slice(&piece[..boundary(piece, dice)]),
            9 => path.extend([piece, b"x", piece].concat()),
            10 if path.len() < 40 && dice.one_in(4) => {
                path.extend(dice.pick(&[&b"x"[..], &piece[..piece.len().min(2)]]).repeat(dice.many(300)))
            }
            _ => path.extend(rare_unit(dice)),
        }
        path.extend_from_slice(piece);
    }
}

/// A place between two characters, after the first.
fn boundary(text: &[u8], dice: &mut Dice<'_>) -> usize {
    let wanted = 1 + dice.below(text.len().max(1));
    if text
        .get(wanted.saturating_sub(3)..wanted)
        .is_some_and(|before| before.iter().all(|byte| byte.is_ascii() && *byte != b'%'))
    {
        return wanted;
    }
    units(text)
        .scan(0, |end, unit| Some(*end + unit.written.len()).inspect(|next| *end = *next))
        .find(|&end| end >= wanted)
        .unwrap_or(0)
}

fn vary(path: &mut Vec<u8>, other: &[u8], dice: &mut Dice<'_>) {
    let at = boundary(path, dice);
    let width = units(&path[at..]).next().map_or(0, |unit| unit.written.len());
    let ends_plainly = path.iter().rev().take(3).all(|byte| byte.is_ascii() && *byte != b'%');
    let last = path.len()
        - if ends_plainly { path.len().min(1) } else { units(path).last().map_or(0, |unit| unit.written.len()) };
    match dice.below(24) {
        0..=2 => path.truncate(last),
        3 => path.truncate(at),
        4..=6 => path.push(dice.pick(b"abx/")),
        7 => path.extend_from_slice(
            dice.pick(&["?", "?x=1", ";x", "/index.html", "$", "*", "#x", "#", "%0A", ".", "#?/a", "#a#b"]).as_bytes(),
        ),
        8 => path.extend(rare_unit(dice)),
        9 => path.extend_from_within(at.min(last)..),
        10 | 11 => drop(path.splice(at..at + width, [dice.pick(b"xab/")])),
        12 => drop(path.splice(last.max(1).min(path.len()).., *b"x")),
        13 => drop(path.drain(at..at + width)),
        14 => drop(path.splice(at..at, if dice.one_in(2) { rare_unit(dice) } else { vec![dice.pick(b"x/?ab")] })),
        15 => *path = units(path).flat_map(|unit| other_case(unit, dice)).collect(),
        16 => drop(path.splice(..0, dice.pick(&["/x", "/x?y=", "/"]).bytes())),
        // Two rules at once, so that they compete.
        17 | 18 => hit(other.rsplit_str("*").next().unwrap_or(other), false, path, dice),
        19 => {
            *path = dice
                .pick(&[
                    "/",
                    "/robots.txt",
                    "/robots.txt",
                    "/robots.txtx",
                    "/a/robots.txt",
                    "/Robots.txt",
                    "/x",
                    "",
                    "?a",
                ])
                .into()
        }
        20 if path.len() < 100 && dice.one_in(3) => path.resize(path.len() + dice.many(2100), b'x'),
        // The next character, which shares all its octets but the last.
        22 => {
            let at = dice.pick(&[at, last]);
            let unit = units(&path[at..]).next().filter(|unit| at > 0 && !unit.is_bad_utf8());
            if let Some((width, Some(next))) =
                unit.map(|unit| (unit.written.len(), char::from_u32(u32::from(unit.means) ^ 1)))
            {
                path.splice(at..at + width, next.to_string().into_bytes());
            }
        }
        21 => {
            // What decoding once too often, or a reserved character too many, would take for the same.
            let escaped =
                |octet: u8, dice: &mut Dice<'_>| format!("%{}{octet:02X}", dice.pick(&["25", ""])).into_bytes();
            let unit = units(&path[at..]).next().filter(|unit| unit.means.is_ascii());
            if let Some(other) = unit.map(|unit| {
                if unit.is_escaped() && dice.one_in(2) {
                    vec![unit.means as u8]
                } else {
                    escaped(unit.means as u8, dice)
                }
            }) {
                path.splice(at..at + width, other);
            }
        }
        _ => {}
    }
}

fn other_case(unit: Unit<'_>, dice: &mut Dice<'_>) -> Vec<u8> {
    match unit.means {
        letter if letter.is_lowercase() && dice.one_in(2) => letter.to_uppercase().to_string().into(),
        letter if letter.is_uppercase() => letter.to_lowercase().to_string().into(),
        _ => unit.written.into(),
    }
}

/// Turns a path's bytes into a valid URL, in one of the spellings that mean the same.
struct Speller {
    keeps_non_ascii: bool,
    respells: bool,
}

impl Speller {
    fn url(&self, path: &[u8], dice: &mut Dice<'_>) -> String {
        let mut url = Vec::with_capacity(ORIGIN.len() + path.len() + 8);
        url.extend_from_slice(ORIGIN.as_bytes());
        if !matches!(path, [] | [b'/' | b'?', ..]) {
            url.push(b'/');
        }
        let respelling = if self.respells { dice.below(6) } else { usize::MAX };
        // Most paths have nothing to respell.
        let plain = if respelling == 1 {
            0
        } else {
            path.iter().take_while(|byte| is_unreserved(**byte) || b"/?=&".contains(byte)).count()
        };
        url.extend_from_slice(&path[..plain]);
        for (index, unit) in units(&path[plain..]).enumerate() {
            let start = url.len();
            let is_raw_wanted = !unit.means.is_ascii() && self.keeps_non_ascii && !unit.is_bad_utf8()
                || respelling == 0 && matches!(unit.means, '*' | '$');
            match *unit.written {
                _ if is_raw_wanted => url.extend_from_slice(unit.means.encode_utf8(&mut [0; 4]).as_bytes()),
                [byte] if is_unreserved(byte) && respelling == 1 && index > 0 && dice.one_in(2) => {
                    push_escape(byte, &mut url)
                }
                [byte] if byte.is_ascii() && !is_unsafe(byte) && byte != b'%' => url.push(byte),
                _ if escaped_octet(unit.written).is_some() => url.extend_from_slice(unit.written),
                _ => unit.written.iter().for_each(|&byte| push_escape(byte, &mut url)),
            }
            match respelling {
                2 if url[start] == b'%' => url[start..].make_ascii_lowercase(),
                3 if url[start] == b'%' => url[start..].make_ascii_uppercase(),
                4 if url[start] == b'%' => {
                    url[start..].iter_mut().filter(|_| dice.one_in(2)).for_each(u8::make_ascii_lowercase)
                }
                _ => {}
            }
        }
        String::from_utf8(url).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
    }
}
