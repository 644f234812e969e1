//! Shows an input with its invisible bytes made visible.

use crate::cases::Clause;
use crate::notation::{brief, encode};
use crate::oracle::deciding_clause;
use bstr::ByteSlice;
use robots_reference::{Reason, Robots};
use std::fmt::Write;

const MOST_LINES: usize = 24;
const WIDEST_LINE: usize = 160;

/// The lines of a file, with their ends.
pub(super) fn split_lines(robots: &[u8]) -> Vec<&[u8]> {
    let mut lines = Vec::new();
    let mut rest = robots;
    while !rest.is_empty() {
        let end =
            rest.find_byteset("\r\n").map_or(rest.len(), |at| at + 1 + usize::from(rest[at..].starts_with(b"\r\n")));
        lines.push(&rest[..end]);
        rest = &rest[end..];
    }
    lines
}

/// A file's lines with their numbers and line ends. Of a long file only the start, the end and the
/// surroundings of the `marked` lines are given.
pub fn numbered_lines(robots: &[u8], marked: &[usize]) -> Vec<(usize, String)> {
    let lines = split_lines(robots);
    let is_shown = |number: usize| {
        lines.len() <= MOST_LINES
            || number <= 4
            || number + 3 > lines.len()
            || marked.iter().any(|marked| marked.abs_diff(number) <= 2)
    };
    (1..)
        .zip(&lines)
        .filter(|(number, _)| is_shown(*number))
        .map(|(number, line)| (number, brief(&encode(line), WIDEST_LINE)))
        .collect()
}

/// The [`numbered_lines`] as text, with `>` before the `marked` ones.
pub fn listing(robots: &[u8], marked: &[usize]) -> String {
    let lines = numbered_lines(robots, marked);
    let Some(width) = lines.last().map(|(number, _)| number.to_string().len()) else {
        return "    (an empty file)\n".into();
    };
    let mut out = String::new();
    for (index, (number, line)) in lines.iter().enumerate() {
        if index > 0 && lines[index - 1].0 + 1 < *number {
            let _ = writeln!(out, "    {:width$} | …", "");
        }
        let _ = writeln!(out, "  {} {number:width$} | {line}", if marked.contains(number) { '>' } else { ' ' });
    }
    out
}

/// The reference's deciding line for a URL, its reason in words, and the clause behind it.
pub fn reason(robots: &Robots<'_>, url: &str) -> (Option<usize>, String, &'static Clause) {
    let clause = deciding_clause(robots, url);
    let (line, words) = match robots.decide(url).reason {
        Reason::Rule { line } => (Some(line), format!("line {line} is the longest rule that matches")),
        Reason::NoMatch { line } => (Some(line), format!("the group at line {line} applies, and no rule matches")),
        Reason::NoGroup => (None, "no group applies to this agent".to_owned()),
        Reason::RobotsTxt => (None, "/robots.txt is always allowed".to_owned()),
    };
    (line, words, clause)
}
