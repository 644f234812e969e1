//! Every parser's scores, side by side.

use crate::{Table, markdown};
use robots_conformance::notation::brief;
use robots_conformance::results::{CaseResult, ParserResult, Results, Score};
use robots_conformance::{Answer, Level};

const LEGEND: &str = "Checks passed, of those that the parser can be asked. The three levels cover robots.txt; tags and fetching are apart. Open questions are not scored.";

/// The three things that a parser may do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Area {
    Robots,
    Tags,
    Fetching,
}

pub(crate) fn score(parser: &ParserResult, area: Area, levels: &[Level]) -> Score {
    let area_of = |case: &CaseResult| match case.topic.as_str() {
        "tags" => Area::Tags,
        "fetching" => Area::Fetching,
        _ => Area::Robots,
    };
    let scores = levels.iter().map(|&level| Score::of(parser.cases.iter().filter(|case| area_of(case) == area), level));
    scores.fold(Score::default(), |sum, score| Score {
        passed: sum.passed + score.passed,
        judged: sum.judged + score.judged,
    })
}

/// The parsers from the best: by their share of `must`, then of the weaker levels.
pub(crate) fn ranked(results: &Results) -> Vec<&ParserResult> {
    let mut parsers: Vec<_> = results.parsers.iter().collect();
    parsers.sort_by_cached_key(|parser| {
        let shares = Level::ALL
            .map(|level| score(parser, Area::Robots, &[level]))
            .map(|score| score.passed * 100_000 / score.judged.max(1));
        (parser.skipped.is_some(), std::cmp::Reverse(shares))
    });
    parsers
}

fn table(results: &Results) -> Table {
    let mut table = Table::new(&[
        "Parser",
        "Version",
        ">must",
        ">should",
        ">convention",
        ">crashes",
        ">hangs",
        ">tags",
        ">fetching",
    ]);
    for parser in ranked(results).into_iter().filter(|parser| parser.skipped.is_none()) {
        let levels = &Level::ALL[..3];
        let cases_with = |is_it: fn(&Answer) -> bool| {
            parser.cases.iter().filter(|case| case.misses.iter().any(|miss| is_it(&miss.got))).count().to_string()
        };
        let mut row = vec![brief(&parser.about.name, 40), brief(&parser.about.version, 20)];
        row.extend(levels.iter().map(|&level| score(parser, Area::Robots, &[level]).to_string()));
        row.extend([
            cases_with(|got| matches!(got, Answer::Crashed(_))),
            cases_with(|got| matches!(got, Answer::TimedOut)),
        ]);
        row.extend([Area::Tags, Area::Fetching].map(|area| score(parser, area, levels).to_string()));
        table.row(row);
    }
    table
}

fn notes(results: &Results) -> impl Iterator<Item = String> {
    results.parsers.iter().filter_map(|parser| match &parser.skipped {
        Some(why) => Some(format!("skipped {}: {}", brief(&parser.about.name, 40), brief(why, 300))),
        None => parser
            .about
            .has(robots_conformance::Feature::CallerNormalises)
            .then(|| format!("{} leaves URL normalising to its caller.", parser.about.label())),
    })
}

/// The scoreboard for a terminal.
pub fn text(results: &Results) -> String {
    format!("{}\n{LEGEND}\n{}", table(results).text(), notes(results).map(|note| note + "\n").collect::<String>())
}

/// The scoreboard as a Markdown page.
pub fn markdown(results: &Results) -> String {
    let notes: String = notes(results).map(|note| format!("\n- {}", markdown::text(&note))).collect();
    format!(
        "# Scoreboard\n\n{LEGEND} Crashes and hangs count cases.\n\n{}{notes}{}",
        table(results).markdown(),
        if notes.is_empty() { "" } else { "\n" }
    )
}
