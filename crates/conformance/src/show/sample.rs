//! One input with both answers, and how another differs from it.

use super::listing::{listing, numbered_lines, reason, split_lines};
use crate::fault::Sample;
use crate::notation::{brief, diff, encode, printable};
use crate::protocol::relative;
use crate::{Answer, Query};
use robots_reference::Robots;
use similar::{Algorithm, DiffTag};

const WIDEST_LINE: usize = 160;
const MOST_CHANGED_LINES: usize = 6;

/// A label, and text whose further lines stand under its first.
pub(super) fn row(label: &str, text: &str) -> String {
    format!("  {label:<9} {}\n", printable(text).trim_end().replace('\n', "\n            "))
}

fn short(text: &str) -> String {
    brief(&encode(text.as_bytes()), 200)
}

/// The file with the deciding line marked, what is asked of it, and the answers.
pub fn sample(sample: &Sample) -> String {
    let Sample { query, expected, got, .. } = sample;
    let is_file = sample.page.is_none() && sample.scenario.is_none();
    let parsed = Robots::parse(&query.robots, &query.agent);
    // A user's own case may expect what the reference does not say.
    let url = sample.url().filter(|url| is_file && Answer::verdict(parsed.allows(url)) == *expected);
    let (line, why) =
        url.map(|url| reason(&parsed, url)).map(|(line, why, _)| (line, format!(" ({why})"))).unwrap_or_default();
    let mut out = match is_file {
        true => listing(&query.robots, line.as_slice()),
        false => input_lines(sample).iter().take(24).map(|line| format!("    {}\n", brief(line, 400))).collect(),
    };
    out.extend(before(sample).iter().map(|asked| row("after", asked)));
    let asked = sample.url().map(|url| short(if is_file { url } else { relative(url) }));
    let asked = asked.map(|url| format!("{url} for ")).unwrap_or_default();
    out += &row(if sample.url().is_some() { "URL" } else { "agent" }, &(asked + &short(&query.agent)));
    out += &row("expected", &format!("{expected}{why}"));
    out += &row("got", &got.with_message());
    out.extend((!sample.requests.is_empty()).then(|| row("requests", &sample.requests.join("\n"))));
    if let (Answer::Sitemaps(expected), Answer::Sitemaps(got))
    | (Answer::Directives(expected), Answer::Directives(got)) = (expected, got)
    {
        out.extend((expected.len() + got.len() > 4).then(|| row("diff", &diff(expected, got))));
    }
    out
}

/// What must be asked first, a line for each request.
pub fn before(sample: &Sample) -> Vec<String> {
    let urls = |urls: &[String]| urls.iter().map(|url| short(relative(url))).collect::<Vec<_>>().join(", ");
    let request = |Query { robots, agent, urls: asked }: &Query| {
        let file = if *robots == sample.query.robots { "the same file".into() } else { brief(&encode(robots), 200) };
        format!("asking {} for {} of {file}", urls(asked), short(agent))
    };
    let own = sample.query.urls.split_last().map_or(&[][..], |(_, earlier)| earlier);
    let own = (!own.is_empty()).then(|| format!("asking {} of the same parsed file", urls(own)));
    sample.earlier.iter().map(request).chain(own).collect()
}

/// The file, the page or the responses, as lines of the byte notation. Of a long file, some are left out.
pub fn numbered_input(sample: &Sample) -> Vec<(usize, String)> {
    match sample.page.is_none() && sample.scenario.is_none() {
        true => numbered_lines(&sample.query.robots, &[]),
        false => (1..).zip(input_lines(sample).iter().take(24).map(|line| brief(line, 400))).collect(),
    }
}

fn input_lines(sample: &Sample) -> Vec<String> {
    match (&sample.page, &sample.scenario) {
        (Some(page), _) => {
            let (tags, html) = if page.is_plain() { (&page.meta[..], &[][..]) } else { (&[][..], &page.html[..]) };
            crate::cases::describe_tags(&page.headers, tags).chain(split_lines(html).into_iter().map(encode)).collect()
        }
        (_, Some(scenario)) => scenario.responses.clone(),
        _ => split_lines(&sample.query.robots).into_iter().map(encode).collect(),
    }
}

/// The lines in which `twin` differs from `example`, with `-` and `+`. Where one line replaces another,
/// carets mark the place.
pub fn difference(example: &Sample, twin: &Sample) -> String {
    let lines = |sample: &Sample| {
        let asked = [format!("agent {}", encode(sample.query.agent.as_bytes()))].into_iter();
        let asked = asked.chain(sample.url().map(|url| format!("URL {}", encode(relative(url).as_bytes()))));
        let before = before(sample).into_iter().map(|asked| format!("after {asked}"));
        input_lines(sample).into_iter().chain(before).chain(asked).collect::<Vec<_>>()
    };
    let (old, new) = (lines(example), lines(twin));
    // Diffing long files that have little in common is quadratic.
    let operations = match old.len().min(new.len()) < 100 && old.len().max(new.len()) > 1000 {
        true => return format!("a file of {} bytes:\n{}", twin.query.robots.len(), new.join("\n")),
        false => similar::capture_diff_slices(Algorithm::Myers, &old, &new),
    };
    let mut out = String::new();
    for (_, gone, come) in
        operations.iter().map(|operation| operation.as_tag_tuple()).filter(|(tag, ..)| *tag != DiffTag::Equal)
    {
        let signed = |sign: char, lines: &[String]| -> String {
            let more = lines
                .len()
                .checked_sub(MOST_CHANGED_LINES + 1)
                .map(|more| format!("{sign} and {} more lines\n", more + 1));
            lines
                .iter()
                .take(MOST_CHANGED_LINES)
                .map(|line| format!("{sign} {}\n", brief(line, WIDEST_LINE)))
                .chain(more)
                .collect()
        };
        let (gone, come) = (&old[gone], &new[come]);
        out += &signed('-', gone);
        out.extend(
            gone.first()
                .zip(come.first())
                .filter(|_| gone.len() + come.len() == 2)
                .and_then(|(old, new)| carets(old, new)),
        );
        out += &signed('+', come);
    }
    out
}

/// A line that marks what `old` has in the place of the part of `new` that differs.
fn carets(old: &str, new: &str) -> Option<String> {
    let (old, new): (Vec<_>, Vec<_>) = (old.chars().collect(), new.chars().collect());
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    (old.len() <= WIDEST_LINE)
        .then(|| format!("  {}{}\n", " ".repeat(start), "^".repeat((old.len() - start - end).max(1))))
}
