//! Edits of rules and of the URL. A character is replaced in all of them together, so that what matched
//! still does.

use crate::oracle::matching_rules;
use crate::protocol::ORIGIN;
use crate::shrink::{Draft, Piece};
use crate::units::{Unit, is_unreserved, units};
use bstr::ByteSlice;
use robots_reference::{Key, Robots, normalise_url, path_and_query};
use std::collections::HashSet;
use std::rc::Rc;

/// Gives each character that `is_chosen` a letter of its own. It is also told whether it is in the URL.
pub fn replace_in_paths(draft: &mut Draft, is_chosen: impl Fn(&Unit<'_>, bool) -> bool) {
    let texts = draft.lines.iter().filter(|line| line.is_rule()).map(|line| &line.value).chain([&draft.path]);
    let mut is_used = [false; 256];
    texts.flatten().for_each(|byte| is_used[usize::from(byte.to_ascii_lowercase())] = true);
    let free: Vec<u8> = (b'a'..=b'y').rev().filter(|letter| !is_used[usize::from(*letter)]).chain([b'z']).collect();
    let mut replaced: Vec<char> = Vec::new();
    let mut replace = |text: &[u8], is_url: bool| {
        let mut out = Vec::with_capacity(text.len());
        for (at, unit) in units(text).enumerate() {
            if at == 0 && unit.written == b"/" || !is_chosen(&unit, is_url) {
                out.extend_from_slice(unit.written);
            } else if let Some(plain) =
                u8::try_from(unit.means).ok().filter(|&byte| unit.is_escaped() && is_unreserved(byte))
            {
                out.push(plain);
            } else {
                replaced.extend((!replaced.contains(&unit.means)).then_some(unit.means));
                out.push(free[replaced.iter().take_while(|other| **other != unit.means).count() % free.len()]);
            }
        }
        out
    };
    draft.path = replace(&draft.path, true);
    draft.edit_lines(Piece::is_rule, |line| line.value = replace(&line.value, false));
}

pub fn escape_specials(draft: &mut Draft) {
    draft.path = draft.path.replace("*", "%2A").replace("$", "%24");
}

pub fn replace_specials(draft: &mut Draft) {
    replace_in_paths(draft, |unit, is_url| "*$".contains(unit.means) && (is_url || unit.is_escaped()));
}

pub fn replace_escapes(draft: &mut Draft) {
    replace_in_paths(draft, |unit, _| !"*$".contains(unit.means) && (unit.is_escaped() || !unit.means.is_ascii()));
}

pub fn replace_capitals(draft: &mut Draft) {
    replace_in_paths(draft, |unit, _| !unit.is_escaped() && unit.means.is_ascii_uppercase());
}

pub fn replace_question_marks(draft: &mut Draft) {
    replace_in_paths(draft, |unit, _| unit.written == b"?");
}

pub fn replace_punctuation(draft: &mut Draft) {
    let is_mark = |byte: &u8| !byte.is_ascii_alphanumeric() && !b"/*$?#".contains(byte);
    replace_in_paths(draft, |unit, _| matches!(unit.written, [byte] if byte.is_ascii() && is_mark(byte)));
}

pub fn replace_slashes(draft: &mut Draft) {
    replace_in_paths(draft, |unit, _| unit.written == b"/");
}

pub fn normalise(draft: &mut Draft) {
    let normal = |text: &[u8]| match text.to_str() {
        Ok(text) if text.starts_with('/') && !text.contains('#') && (text.contains('%') || !text.is_ascii()) => {
            normalise_url(text).into_bytes()
        }
        _ => text.into(),
    };
    draft.path = normal(&draft.path);
    draft.edit_lines(Piece::is_rule, |line| line.value = normal(&line.value));
}

pub fn rename_robots_txt(draft: &mut Draft) {
    if draft.path.contains_str("robots") {
        draft.path = draft.path.replace("robots", "robot");
        draft.edit_lines(Piece::is_rule, |line| line.value = line.value.replace("robots", "robot"));
    }
}

pub fn cut_fragment(draft: &mut Draft) {
    draft.path.truncate(draft.path.find_byte(b'#').unwrap_or(draft.path.len()));
}

pub fn use_plain_origin(draft: &mut Draft) {
    ORIGIN.clone_into(&mut draft.origin);
    if !draft.path.starts_with(b"/") {
        draft.path.insert(0, b'/');
    }
}

pub fn fill_empty_rules(draft: &mut Draft) {
    draft.edit_lines(|line| line.is_rule() && line.value.is_empty(), |line| *line = Piece::plain(line.key, b"/z"));
}

pub fn drop_repeats(draft: &mut Draft) {
    let mut seen = HashSet::new();
    draft.lines.retain(|line| {
        if line.key == Key::UserAgent {
            seen.clear();
        }
        !line.is_rule() || seen.insert((line.key, line.value.clone()))
    });
}

/// The rules of the agent's groups that match, and whether the URL is allowed.
struct Contest {
    matching: Vec<(bool, Vec<u8>)>,
    is_allowed: bool,
}

impl Contest {
    fn of(draft: &Draft) -> Contest {
        let (query, url) = (draft.query(), draft.url());
        let robots = Robots::parse(&query.robots, &query.agent);
        let matching =
            matching_rules(robots.rules(), &url).into_iter().map(|(allows, pattern)| (allows, pattern.into()));
        Contest { matching: matching.collect(), is_allowed: robots.allows(&url) }
    }

    fn has(&self, line: &Piece) -> bool {
        line.is_rule()
            && self
                .matching
                .iter()
                .any(|(allows, pattern)| *allows == (line.key == Key::Allow) && *pattern == line.value)
    }

    fn winner(&self) -> Option<&[u8]> {
        let winners = self.matching.iter().filter(|(allows, _)| *allows == self.is_allowed);
        winners.map(|(_, pattern)| &pattern[..]).max_by_key(|pattern| pattern.len())
    }

    fn is_loser(&self, line: &Piece) -> bool {
        self.has(line) && (line.key == Key::Allow) != self.is_allowed && self.winner().is_some()
    }
}

pub fn break_ties(draft: &mut Draft) {
    let contest = Contest::of(draft);
    let ties = |line: &Piece| contest.is_loser(line) && contest.winner().map(<[u8]>::len) == Some(line.value.len());
    draft.lines.retain(|line| !ties(line));
}

pub fn reverse_rivals(draft: &mut Draft) {
    let contest = Contest::of(draft);
    if draft.lines.iter().any(|line| contest.is_loser(line)) {
        let mut rivals: Vec<_> = draft.lines.iter().filter(|line| contest.has(line)).cloned().collect();
        draft
            .lines
            .iter_mut()
            .filter(|line| contest.has(line))
            .for_each(|line| *line = rivals.pop().unwrap_or(Rc::clone(line)));
    }
}

pub fn drop_losers(draft: &mut Draft) {
    let contest = Contest::of(draft);
    draft.lines.retain(|line| !contest.is_loser(line));
}

pub fn keep_one_rule(draft: &mut Draft) {
    let contest = Contest::of(draft);
    let is_winner =
        |line: &Piece| contest.has(line) && !contest.is_loser(line) && contest.winner() == Some(&line.value);
    let mut lines = Vec::<Rc<Piece>>::new();
    for line in draft.lines.drain(..) {
        match lines.last_mut() {
            Some(last) if last.is_rule() && line.is_rule() => {
                *last = if is_winner(&line) { line } else { Rc::clone(last) }
            }
            _ => lines.push(line),
        }
    }
    draft.lines = lines;
}

/// A pattern that the anchor kept from matching gets a letter in its place.
pub fn drop_anchors(draft: &mut Draft) {
    let contest = Contest::of(draft);
    draft.edit_lines(
        |line| line.is_rule() && line.value.ends_with(b"$"),
        |line| {
            let matches = contest.has(line);
            line.value.pop();
            line.value.extend((!matches).then_some(b'z'));
        },
    );
}

/// A pattern that matches is spelt out as far as it must be to keep its rank. In others a star becomes a letter.
pub fn drop_stars(draft: &mut Draft) {
    let (contest, url) = (Contest::of(draft), draft.url());
    let path = path_and_query(&url).replace('*', "%2A").replace('$', "%24");
    draft.edit_lines(
        |line| line.is_rule() && line.value.contains(&b'*'),
        |line| {
            line.value = match (contest.has(line), contest.is_loser(line), line.value.ends_with(b"$")) {
                (false, ..) => [b"/", line.value.trim_start_with(|mark| mark == '/')].concat().replace("*", "z"),
                (_, true, _) => b"/".into(),
                (_, _, is_anchored) => [path.as_bytes(), if is_anchored { b"$" } else { b"" }].concat(),
            }
        },
    );
}
