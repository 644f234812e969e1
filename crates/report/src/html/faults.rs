//! A parser's faults and choices as the page's data, each with the real files that it touches.

use crate::scoreboard::is_counted;
use robots_conformance::cases::Clause;
use robots_conformance::causes::Cause;
use robots_conformance::fault::{Fault, Sample};
use robots_conformance::notation::{brief, encode, printable};
use robots_conformance::protocol::relative;
use robots_conformance::results::ParserResult;
use robots_conformance::show::{before, difference, numbered_input, reason};
use robots_conformance::{Answer, Level, Question};
use robots_differential::findings::Kind;
use robots_reference::Robots;
use robots_survey::{ParserSurvey, Row};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// Its faults, in the order in which to fix them.
pub(super) fn faults(parser: &ParserResult, surveyed: Option<&ParserSurvey>) -> Vec<Value> {
    let fault = |fault: &Fault| {
        // A settled check may stand in a case on an open question, which it then does not break.
        let clause = fault.clause.as_deref().and_then(Clause::named).filter(|clause| clause.level != Level::Open);
        let twin = fault.twin.as_ref();
        json!({
            "id": printable(&fault.id), "title": printable(&fault.title), "level": fault.level, "counts": is_counted(fault),
            "clause": clause.map(|clause| &clause.id), "causes": causes(fault).filter_map(cause).collect::<Vec<_>>(),
            "cases": fault.cases, "example": sample(&fault.example), "twin": twin.map(sample),
            "difference": twin.map(|twin| printable(&difference(&fault.example, twin))),
            "real": surveyed.and_then(|surveyed| real_files(fault, &parser.faults, surveyed)),
        })
    };
    parser.faults.iter().map(fault).collect()
}

/// Its answers that are no fault and not the reference's, by open question.
pub(super) fn choices(parser: &ParserResult, surveyed: Option<&ParserSurvey>) -> Vec<Value> {
    let mut questions = BTreeMap::<Option<&str>, (BTreeSet<&str>, BTreeSet<&str>)>::new();
    for case in &parser.cases {
        for miss in case.misses.iter().filter(|miss| !miss.fails) {
            let cause = miss.cause.as_deref().and_then(Cause::named).filter(|cause| cause.is_open());
            let cited = miss.clause.as_deref().and_then(Clause::named).filter(|clause| clause.level == Level::Open);
            let question = cause.map(|cause| cause.clause).or(cited);
            let (cases, causes) = questions.entry(question.map(|clause| &*clause.id)).or_default();
            cases.insert(&case.id);
            causes.extend(cause.map(|cause| cause.switch.id()));
        }
    }
    // Where a fault's cause decides an open answer, the survey does not say on which question.
    let is_unplaced = |row: &Row| row.kind == Kind::Open && Cause::named(&row.id).is_some_and(|cause| !cause.is_open());
    let is_whole = !surveyed.iter().flat_map(|surveyed| &surveyed.causes).any(is_unplaced);
    let choice = |(question, (cases, causes)): (Option<&str>, (BTreeSet<&str>, BTreeSet<&str>))| {
        let is_its = |row: &&Row| {
            row.kind == Kind::Open && question == Some(Cause::named(&row.id).map_or(&row.id, |cause| &cause.clause.id))
        };
        json!({
            "id": question.unwrap_or("other"), "cases": cases, "causes": causes.into_iter().filter_map(cause).collect::<Vec<_>>(),
            "real": surveyed.and_then(|surveyed| widest(surveyed.causes.iter().filter(is_its).collect(), is_whole)),
        })
    };
    questions.into_iter().map(choice).collect()
}

fn causes(fault: &Fault) -> impl Iterator<Item = &str> {
    fault.cause.iter().chain(&fault.causes).map(String::as_str)
}

fn cause(id: &str) -> Option<Value> {
    Cause::named(id).map(|cause| json!({ "id": id, "summary": cause.switch.summary(), "cost": cause.cost }))
}

/// The files that `fault` touches, unless the survey cannot tell it from `all` the parser's faults.
fn real_files(fault: &Fault, all: &[Fault], surveyed: &ParserSurvey) -> Option<Real> {
    let rows = || surveyed.causes.iter().filter(|row| row.kind == Kind::Fault);
    if causes(fault).next().is_none() {
        // Faults of one kind are numbered, in an order that differs from run to run.
        let is_numbered = |id: &str| id.rsplit_once('-').is_some_and(|(_, last)| last.parse::<u32>().is_ok());
        let is_sibling = |id: &str| is_numbered(id) && id.starts_with(&fault.id);
        let is_alone = !all.iter().map(|other| &other.id).chain(rows().map(|row| &row.id)).any(|id| is_sibling(id));
        return widest(rows().filter(|row| is_alone && !row.explained && row.id == fault.id).collect(), true);
    }
    let is_own = |id: &&str| {
        fault.cause.is_some() || all.iter().filter(|other| causes(other).any(|its| its == *id)).count() == 1
    };
    let own: Vec<_> = causes(fault).filter(is_own).collect();
    let is_whole = own.len() == causes(fault).count();
    // A survey asks for no rates and fetches nothing, and one of release 0.1.0 knew fewer causes.
    let was_sought = is_counted(fault) && fault.example.question() != Question::Rate && surveyed.totals.is_some();
    let none = (is_whole && was_sought).then(Real::default);
    widest(rows().filter(|row| own.contains(&&*row.id)).collect(), is_whole).or(none)
}

/// A count of real files.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Real {
    files: u64,
    /// How many more there are with unusual spellings.
    unusual: u64,
    at_least: bool,
}

/// The files behind `rows`, which may not be the `whole` of what is meant. A file may be behind several rows,
/// so only the largest figure is sure.
fn widest(rows: Vec<&Row>, whole: bool) -> Option<Real> {
    let row = rows.iter().max_by_key(|row| (row.headline(), row.files))?;
    Some(Real { files: row.headline(), unusual: row.unusual_files(), at_least: !whole || rows.len() > 1 })
}

fn sample(sample: &Sample) -> Value {
    let short = |text: &str| brief(&encode(text.as_bytes()), 200);
    let is_file = sample.page.is_none() && sample.scenario.is_none();
    let robots = Robots::parse(&sample.query.robots, &sample.query.agent);
    // A user's own case may expect what the reference does not say.
    let decided = sample.url().filter(|url| is_file && Answer::verdict(robots.allows(url)) == sample.expected);
    let (line, why) = decided.map(|url| reason(&robots, url)).map(|(line, why, _)| (line, why)).unzip();
    json!({
        "lines": numbered_input(sample), "line": line.flatten(), "why": why, "before": before(sample),
        "agent": short(&sample.query.agent), "url": sample.url().map(|url| short(relative(url))),
        "expected": sample.expected.to_string(), "got": sample.got.to_string(),
        "message": sample.got.message().map(|message| brief(message, 300)),
    })
}
