//! One failed case, with all that its author needs to mend it.

use super::listing::{describe_input, listing, reason};
use super::{Paste, count};
use crate::cases::{Case, CaseInput, Clause, Library};
use crate::causes::Cause;
use crate::known::Standing;
use crate::notation::{brief, encode, printable};
use crate::results::{CaseResult, Miss};
use crate::variants::Variant;
use crate::{Answer, protocol};
use robots_reference::Robots;
use similar::{Algorithm, ChangeTag};
use std::fmt::Write;

const MOST_DIFF_LINES: usize = 20;

/// Why `result` fails the run.
pub fn failure(result: &CaseResult, standing: &Standing, library: &Library, paste: Paste) -> String {
    let mut out = match standing {
        Standing::UnexpectedPass => {
            return "This known failure passes now. Rewrite the file with --write-known-failures.\n".into();
        }
        Standing::NoLongerAsked { why } => format!(
            "This known failure is no longer asked: {}.\nIf that is meant, rewrite the file with --write-known-failures.\n",
            brief(why, 300)
        ),
        Standing::NewFailure { is_new_case: true } => {
            "This case is new since the known-failures file was written.\n".into()
        }
        Standing::Changed { pinned } => {
            let now: Vec<_> = result.failures().map(Miss::pin).collect();
            format!("This known failure has changed (- known, + now):\n{}\n", diff(pinned, &now))
        }
        _ => String::new(),
    };
    let case = match (&result.example, Variant::named(&result.id)) {
        (Some(example), Some(variant)) => library.get(&example.case).map(|case| Case {
            id: result.id.clone(),
            fact: format!("{} It breaks {}; the smallest is `{}`.", variant.fact, count(example.of, "case"), case.id),
            clause: Some(variant.clause()),
            input: case.input.rewritten(example.robots.clone()),
            note: None,
            ..case.clone()
        }),
        _ => library.get(&result.id).cloned(),
    };
    if let (Some(case), Some(miss)) = (case, result.failures().next()) {
        if let Some(cost) = result.cost.filter(|cost| cost.too_slow) {
            let _ = writeln!(out, "The parser would hang on this input. Its time on smaller ones is {}.", cost.growth);
        }
        let case = miss.halvings.map(|halvings| case.scaled(-i32::from(halvings))).unwrap_or(case);
        describe(&case, miss, result.failures().skip(1), paste, &mut out);
    }
    out
}

fn describe<'a>(case: &Case, miss: &Miss, others: impl Iterator<Item = &'a Miss>, paste: Paste, out: &mut String) {
    let check = &case.checks[miss.check];
    let _ = writeln!(out, "{}\n", printable(&case.fact));
    let mut why = String::new();
    if let CaseInput::Robots(robots) = &case.input {
        let bytes = robots.bytes();
        let parsed = Robots::parse(&bytes, &check.agent);
        // A user's own case may expect what the reference does not say.
        let decided = check
            .url
            .as_ref()
            .filter(|url| Answer::verdict(parsed.allows(url)) == check.expected)
            .map(|url| reason(&parsed, url));
        out.push_str(&listing(&bytes, decided.as_ref().and_then(|(line, ..)| *line).as_slice()));
        why = decided.map(|(_, words, _)| format!(" ({words})")).unwrap_or_default();
    } else {
        out.extend(describe_input(&case.input).iter().map(|line| format!("    {}\n", brief(line, 400))));
    }
    out.push('\n');
    let mut row = |label: &str, text: &str| {
        out.push_str(&format!("  {label:<9} {}\n", printable(text).trim_end().replace('\n', "\n            ")))
    };
    row("agent", &brief(&encode(check.agent.as_bytes()), 200));
    if let Some(url) = &check.url {
        let url = if matches!(case.input, CaseInput::Fetch(_)) { protocol::relative(url) } else { url };
        row("URL", &brief(&encode(url.as_bytes()), 200));
    }
    row("expected", &format!("{}{why}", miss.expected));
    row("got", &miss.got.with_message());
    if let (Answer::Sitemaps(expected), Answer::Sitemaps(got))
    | (Answer::Directives(expected), Answer::Directives(got)) = (&miss.expected, &miss.got)
    {
        row("diff", &diff(expected, got));
    }
    for other in others {
        row("also", &format!("{}: expected {}, got {}", other.question, other.expected, other.got));
    }
    match case.clause {
        Some(clause) => row("clause", &format!("{} ({}): {}\n{}", clause.source, miss.level, clause.says, clause.url)),
        None => row("level", &miss.level.to_string()),
    }
    if let Some(cause) = miss.cause.as_deref().and_then(Cause::named) {
        row("cause", &format!("{}: {}\n{}", cause.switch.id(), cause.switch.summary(), cause.cost));
    }
    if check.google.as_ref() == Some(&miss.got) {
        row("Google", "Google's parser gives your answer; the source outranks it.");
    }
    case.note.iter().for_each(|note| row("note", note));
    case.sources.iter().for_each(|source| row("source", source));
    let CaseInput::Robots(robots) = &case.input else { return };
    if let Some(test) = paste.test(&case.id, robots, check) {
        let _ = write!(out, "\n  {test}");
    }
}

fn diff(old: &[String], new: &[String]) -> String {
    let operations = similar::capture_diff_slices(Algorithm::Myers, old, new);
    let changes = operations.iter().flat_map(|operation| operation.iter_changes(old, new));
    let is_short = old.len() + new.len() <= MOST_DIFF_LINES;
    let lines = changes.filter(|change| is_short || change.tag() != ChangeTag::Equal).take(MOST_DIFF_LINES);
    lines.map(|change| format!("{} {}\n", change.tag(), brief(&change.value(), 200))).collect()
}

/// One line on a [`Miss::heading`], and the clause behind it.
pub fn describe_heading(heading: &str) -> (String, Option<&'static Clause>) {
    match (Cause::named(heading), Clause::named(heading), heading) {
        (Some(cause), ..) => (cause.switch.summary().to_owned(), Some(cause.clause)),
        (_, Some(clause), _) => (clause.says.clone(), Some(clause)),
        (.., "crash") => ("The parser panics, raises or dies.".to_owned(), Clause::named("3-untrusted")),
        (.., "hang") => ("The parser does not answer in time.".to_owned(), Clause::named("3-untrusted")),
        (.., "rejection") => {
            ("The parser returns an error in place of an answer.".to_owned(), Clause::named("2.3.1.5-every-line"))
        }
        (.., "refusal") => {
            ("The adapter replies `unsupported` to a kind of request that it declares.".to_owned(), None)
        }
        _ => ("Cases that cite no clause.".to_owned(), None),
    }
}

/// Orders the failures of one cause for showing: the one that is its probe, then the firm and small.
pub fn plainness(result: &CaseResult, library: &Library) -> impl Ord + use<> {
    let first = result.failures().next();
    let robots = library
        .get(&result.id)
        .and_then(|case| if let CaseInput::Robots(robots) = &case.input { Some(robots) } else { None });
    let probe = first.and_then(|miss| Cause::named(miss.cause.as_deref()?)?.probe());
    let is_probe = robots.zip(probe).is_some_and(|(robots, probe)| robots.bytes() == probe.robots);
    (!is_probe, first.map(|miss| miss.level), robots.is_some_and(|robots| robots.size_at_most() > 1000))
}
