//! Every parser's scores, side by side. What a score counts is left to `tally`.

use crate::clause_score::{Area, ClauseScore, SCORED, by_level, partial_run, ranked};
use crate::{Table, markdown};
use robots_conformance::cases::Library;
use robots_conformance::fault::Fault;
use robots_conformance::notation::brief;
use robots_conformance::results::{CaseResult, Growth, ParserResult, Results, Score};
use robots_conformance::{Answer, Feature, Level};

const LEGEND: &str = "\
Clauses met. A clause is met when none of its checks fails; one that the parser does not support is not met.
The three levels cover robots.txt. At each, the checks that cite no clause of that level count as one more clause.
Faults are the things to fix, as experiments group them: those at `must`, of all. They count in no rank.
Cost is the large inputs answered rightly without exponential time, and the worst growth of that time. Crashes count cases.
Tags, fetching and rate (Request-rate) count in no level and no rank.
A dash means that nothing was asked. Open questions are not scored.";

const CRAWLER_LEGEND: &str = "\
Whole crawlers, judged by the requests that they make, in clauses met. They are not ranked with the parsers, as they can be asked less.
Not asked counts checks: those on what no request shows, such as sitemaps, and URLs that the crawler does not fetch in any case.";

const SIDE_AREAS: [Area; 3] = [Area::Tags, Area::Fetching, Area::Rates];

const MARK: &str = "<!-- Written by `robots-conformance report`. -->";
/// What release 0.1.0 wrote in the place of [`MARK`].
const FIRST_MARK: &str = "Checks passed, of those that the parser can be asked. The three levels cover robots.txt;";

fn judged<'a>(results: &'a Results, library: &Library) -> impl Iterator<Item = &'a ParserResult> + use<'a> {
    ranked(results, library)
        .into_iter()
        .filter(|parser| parser.skipped.is_none() && !parser.about.has(Feature::Crawler))
}

/// The tables of parsers and of crawlers, each with its legend, as far as the run has any.
fn tables(results: &Results, library: &Library) -> Vec<(Table, &'static str)> {
    let has_parsers = judged(results, library).next().is_some();
    let crawlers = crawlers(results, library).map(|table| (table, CRAWLER_LEGEND));
    (has_parsers || crawlers.is_none())
        .then(|| (clauses(results, library), LEGEND))
        .into_iter()
        .chain(crawlers)
        .collect()
}

fn crawlers(results: &Results, library: &Library) -> Option<Table> {
    let mut table = Table::new(&[
        "Crawler",
        "Version",
        ">must",
        ">should",
        ">convention",
        ">must checks",
        ">fetching",
        ">nofollow",
        ">not asked",
    ]);
    let mut crawlers = ranked(results, library);
    crawlers.retain(|parser| parser.skipped.is_none() && parser.about.has(Feature::Crawler));
    for crawler in &crawlers {
        let tallies = by_level(crawler, library);
        let mut row = vec![brief(&crawler.about.name, 40), brief(&crawler.about.version, 20)];
        row.extend(tallies.iter().map(ClauseScore::to_string));
        row.push(tallies[0].checks.to_string());
        row.extend(
            [Area::Fetching, Area::Tags].map(|area| ClauseScore::of(crawler, library, area, &SCORED).to_string()),
        );
        row.push(crawler.cases.iter().map(|case| case.skipped.len()).sum::<usize>().to_string());
        table.row(row);
    }
    (!crawlers.is_empty()).then_some(table)
}

fn cases_with(parser: &ParserResult, is_it: fn(&Answer) -> bool) -> String {
    parser.cases.iter().filter(|case| case.misses.iter().any(|miss| is_it(&miss.got))).count().to_string()
}

/// Whether a fault is on robots.txt. Hangs are left to the column of cost.
pub(crate) fn is_counted(Fault { example, .. }: &Fault) -> bool {
    example.page.is_none() && example.scenario.is_none() && example.got != Answer::TimedOut
}

/// Its faults at `must`, and at all levels.
fn faults(parser: &ParserResult) -> String {
    let faults = || parser.faults.iter().filter(|fault| is_counted(fault));
    match parser.about.has(Feature::NoCheck) {
        true => "-".into(),
        false => format!("{} of {}", faults().filter(|fault| fault.level == Level::Must).count(), faults().count()),
    }
}

/// Whether the run has cases on Request-rate, and the parser reads robots.txt but not that record.
fn lacks_rates(parser: &ParserResult, library: &Library) -> bool {
    !parser.about.has(Feature::RequestRate)
        && !parser.about.has(Feature::NoCheck)
        && parser.cases.iter().any(|case| Area::of(&case.id, library) == Area::Rates)
}

fn clauses(results: &Results, library: &Library) -> Table {
    let mut table = Table::new(&[
        "Parser",
        "Version",
        ">must",
        ">should",
        ">convention",
        ">must checks",
        ">faults",
        ">crashes",
        "cost",
        ">tags",
        ">fetching",
        ">rate",
        "not supported",
    ]);
    for parser in judged(results, library) {
        let tallies = by_level(parser, library);
        let growth = Growth::worst(&parser.cases).map(|growth| format!(" {growth}")).unwrap_or_default();
        let mut row = vec![brief(&parser.about.name, 40), brief(&parser.about.version, 20)];
        row.extend(tallies.iter().map(ClauseScore::to_string));
        row.push(tallies[0].checks.to_string());
        row.push(faults(parser));
        row.push(cases_with(parser, |got| matches!(got, Answer::Crashed(_))));
        row.push(format!("{}{growth}", Score::of_cost(&parser.cases)));
        row.extend(SIDE_AREAS.map(|area| ClauseScore::of(parser, library, area, &SCORED).to_string()));
        let mut unsupported = tallies.map(|tally| tally.unsupported).concat();
        unsupported.extend(lacks_rates(parser, library).then_some(Feature::RequestRate.id()));
        row.push(unsupported.join(", "));
        table.row(row);
    }
    table
}

fn checks(results: &Results, library: &Library) -> Table {
    let mut table =
        Table::new(&["Parser", "Version", ">must", ">should", ">convention", ">hangs", ">tags", ">fetching", ">rate"]);
    for parser in judged(results, library) {
        let mut row = vec![brief(&parser.about.name, 40), brief(&parser.about.version, 20)];
        row.extend(by_level(parser, library).map(|tally| tally.checks.to_string()));
        row.push(cases_with(parser, |got| matches!(got, Answer::TimedOut)));
        row.extend(SIDE_AREAS.map(|area| ClauseScore::of(parser, library, area, &SCORED).checks.to_string()));
        table.row(row);
    }
    table
}

/// What to read beside the parser's score: its adapter's notes, and what the adapter refused.
pub(crate) fn remarks(parser: &ParserResult) -> Vec<String> {
    let refusals: Vec<_> = parser.cases.iter().flat_map(CaseResult::refusals).collect();
    let refused = refusals.first().map(|why| {
        format!("Its adapter refused {} of the checks, and each counts as failed: {}", refusals.len(), brief(why, 200))
    });
    parser.about.remarks().into_iter().chain(refused).collect()
}

fn notes(results: &Results, library: &Library) -> Vec<String> {
    let note = |parser: &ParserResult| {
        let name = brief(&parser.about.name, 40);
        match (&parser.skipped, remarks(parser)) {
            (Some(why), _) => Some(format!("skipped {name}: {}", brief(why, 300))),
            (None, remarks) => (!remarks.is_empty()).then(|| format!("{name}: {}", remarks.join(" "))),
        }
    };
    ranked(results, library).into_iter().filter_map(note).collect()
}

fn warning(results: &Results, library: &Library) -> String {
    partial_run(results, library).map(|warning| warning + "\n\n").unwrap_or_default()
}

/// The scoreboard for a terminal. `library` holds the cases that were run.
pub fn text(results: &Results, library: &Library) -> String {
    let notes: String = notes(results, library).iter().map(|note| format!("- {note}\n")).collect();
    let tables: String =
        tables(results, library).iter().map(|(table, legend)| format!("{}\n{legend}\n\n", table.text())).collect();
    format!("{}{tables}{notes}", warning(results, library))
}

/// The scoreboard as a Markdown page, with the checks in a second table.
pub fn markdown(results: &Results, library: &Library) -> String {
    let notes: String = notes(results, library).iter().map(|note| format!("- {}\n", markdown::prose(note))).collect();
    let tables: String =
        tables(results, library).iter().map(|(table, legend)| format!("{legend}\n\n{}\n", table.markdown())).collect();
    let checks = judged(results, library).next().map(|_| {
        format!(
            "\n## Checks\n\nChecks passed, of those that the parser can be asked. Hangs count cases.\n\n{}",
            checks(results, library).markdown()
        )
    });
    format!("# Scoreboard\n\n{MARK}\n\n{}{tables}{notes}{}", warning(results, library), checks.unwrap_or_default())
}

/// Whether `file` is a page that [`markdown`](fn@markdown) wrote, in any release.
pub fn is_ours(file: &str) -> bool {
    file.lines().nth(2).is_some_and(|line| line == MARK || line.starts_with(FIRST_MARK))
}
