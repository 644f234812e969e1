//! A survey for a terminal or a spreadsheet. `totals` shows parsers against the reference, and `changes`
//! a parser against its baseline.

mod changes;
mod totals;

use robots_conformance::notation::{brief, printable};
use robots_conformance::show::count;
use robots_survey::{PassedOver, Survey};
use std::fmt::Write;

const SOURCES_NAMED: usize = 3;

/// Text that is made as it is printed, since a list may be long.
pub type Pieces<'a> = Box<dyn Iterator<Item = String> + 'a>;

/// The list, and then the figures. Of the changes, those behind `figure` are listed.
pub fn text<'a>(survey: &'a Survey, figure: Option<&'a str>) -> Pieces<'a> {
    let body = match &survey.baseline {
        Some(baseline) => changes::text(survey, baseline, figure.unwrap_or("usual")),
        None => totals::text(survey),
    };
    Box::new(body.chain([coverage(survey)]))
}

/// The list alone.
pub fn csv<'a>(survey: &'a Survey, figure: Option<&'a str>) -> Pieces<'a> {
    if survey.baseline.is_some() { changes::csv(survey, figure.unwrap_or("all")) } else { totals::csv(survey) }
}

/// One line of CSV. A spreadsheet would run a cell that begins like a formula, so that gets an apostrophe.
fn csv_line(cells: &[&str]) -> String {
    let cell = |text: &&str| {
        let text = printable(&text.replace('\n', "\\n"));
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    };
    cells.iter().map(cell).collect::<Vec<_>>().join(",") + "\n"
}

/// Where the files came from, if the survey says.
pub(crate) fn sources(survey: &Survey) -> Option<String> {
    let named: Vec<_> = survey.sources.iter().take(SOURCES_NAMED).map(|source| brief(source, 200)).collect();
    let more =
        Some(survey.sources.len() - named.len()).filter(|more| *more > 0).map(|more| format!(" and {more} more"));
    (!named.is_empty()).then(|| named.join(", ") + &more.unwrap_or_default())
}

/// What was asked of the files, in a sentence or two.
pub(crate) fn questions(survey: &Survey) -> String {
    let urls = match survey.asked.urls {
        0 => "The URLs are derived from each file's rules, so these shares measure exposure, not traffic.".into(),
        urls => format!("The URLs are from a list of {urls}."),
    };
    match &survey.asked.agents[..] {
        [] => urls,
        agents => format!("{urls} They were asked for {}.", brief(&agents.join(", "), 200)),
    }
}

fn coverage(survey: &Survey) -> String {
    let mut out = String::new();
    let PassedOver { other_records, other_statuses, damaged_records, too_large, hidden, other_sites, .. } =
        survey.passed_over;
    let counts = [
        (other_records, "other records"),
        (other_statuses, "responses that are not 200"),
        (damaged_records, "damaged records"),
        (too_large, "over the size limit"),
        (hidden, "hidden"),
        (other_sites, "of sites that have no URL in the list"),
    ];
    let counts: Vec<_> =
        counts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{count} {what}")).collect();
    if !counts.is_empty() {
        let _ = writeln!(out, "Counted and not parsed: {}.", counts.join(", "));
    }
    for missing in survey.missing_shards() {
        let _ = writeln!(out, "Not the whole survey: {missing}.");
    }
    if survey.was_cut_short() {
        out.push_str("The run was cut short; these are the results so far.\n");
    }
    out + &questions(survey) + "\n"
}

fn of_files(survey: &Survey, files: u64) -> String {
    format!("{files} of {} ({})", count(survey.files as usize, "file"), percent(survey, files))
}

fn percent(survey: &Survey, files: u64) -> String {
    format!("{:.2}%", 100.0 * survey.share(files))
}

fn label(name: &str, version: &str) -> String {
    brief(format!("{name} {version}").trim(), 100)
}
