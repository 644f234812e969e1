//! One self-contained page. This module prepares its data; `templates/report/` draws it, and
//! only ever as text nodes.

mod faults;

use crate::clause_score::{Area, ClauseScore, partial_run, ranked};
use crate::scoreboard::remarks;
use minijinja::{AutoEscape, Environment, Value as TemplateValue, context};
use robots_conformance::cases::{Case, CaseInput, Clause, Library};
use robots_conformance::notation::{brief, encode, printable};
use robots_conformance::results::{CaseResult, Growth, Miss, ParserResult, Results, Score, Status};
use robots_conformance::show::{numbered_lines, reason};
use robots_conformance::variants::{TOPIC, Variant};
use robots_conformance::{Answer, Error, Feature, Level, Result, speed};
use robots_reference::Robots;
use robots_survey::Survey;
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;

const SCRIPT: &str = concat!(
    include_str!("../templates/report/data.js"),
    include_str!("../templates/report/parts.js"),
    include_str!("../templates/report/tables.js"),
    include_str!("../templates/report/overview.js"),
    include_str!("../templates/report/matrix.js"),
    include_str!("../templates/report/fault.js"),
    include_str!("../templates/report/compare.js"),
    include_str!("../templates/report/parser.js"),
    include_str!("../templates/report/case.js"),
    include_str!("../templates/report/cases.js"),
    include_str!("../templates/report/questions.js"),
    include_str!("../templates/report/main.js"),
);

pub(crate) fn render(name: &str, template: &str, values: TemplateValue) -> Result<String> {
    let mut environment = Environment::empty();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment
        .render_named_str(name, template, values)
        .map(|page| page + "\n")
        .map_err(|error| Error::Setup(format!("cannot render {name}: {error}")))
}

/// What the page says of a parser besides its results.
#[derive(Clone, Copy, Default)]
pub struct Profile {
    /// The language that it is called from.
    pub language: Option<&'static str>,
    /// Its time in this run for the [`speed::WORKLOAD`].
    pub seconds: Option<f64>,
}

/// The report. With a `survey`, parsers and faults have their share of real files. `profile` is given
/// a parser's name.
pub fn page(
    results: &Results,
    library: &Library,
    survey: Option<&Survey>,
    profile: impl Fn(&str) -> Profile,
) -> Result<String> {
    let ran: BTreeSet<&str> =
        results.parsers.iter().flat_map(|parser| &parser.cases).map(|case| case.id.as_str()).collect();
    let cases = library.cases().iter().filter(|case| ran.contains(case.id.as_str())).map(case);
    let variants = Variant::of_files_and_pages().filter(|variant| ran.contains(variant.id)).map(|variant| {
        json!({ "id": variant.id, "topic": TOPIC, "fact": variant.fact, "level": variant.level(), "clause": variant.clause().id, "sources": [], "lines": [], "checks": [] })
    });
    let topics: BTreeSet<&str> = library.entries().filter(|(_, id)| ran.contains(id)).map(|(topic, _)| topic).collect();
    let data = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "partial": partial_run(results, library),
        "topics": topics,
        "clauses": Clause::all(),
        "cases": cases.chain(variants).collect::<Vec<_>>(),
        "parsers": ranked(results, library).into_iter().map(|result| parser(result, library, &topics, survey, profile(&result.about.name))).collect::<Vec<_>>(),
        "survey": survey.map(|survey| json!({
            "files": survey.files, "sources": crate::survey::sources(survey), "questions": crate::survey::questions(survey), "complete": survey.complete,
        })),
        "speed": { "workload": speed::WORKLOAD, "isOptimised": !cfg!(debug_assertions) },
    });
    // Without `<`, nothing in the data can end the element that holds it.
    let data = TemplateValue::from_safe_string(data.to_string().replace('<', "\\u003c").replace('>', "\\u003e"));
    let trusted = |text: &str| TemplateValue::from_safe_string(text.to_owned());
    let (style, script) = (trusted(include_str!("../templates/report.css")), trusted(SCRIPT));
    render("report.html", include_str!("../templates/report.html"), context! { data, style, script })
}

/// Whether `file` is a page that [`page`] wrote, in any release.
pub fn is_ours(file: &str) -> bool {
    file.contains(r#"<footer>Written by <code>robots-conformance report</code> <span id="version">"#)
}

fn case(case: &Case) -> Value {
    let bytes = if let CaseInput::Robots(robots) = &case.input { Some(robots.bytes()) } else { None };
    let mut deciding = Vec::new();
    let check = |check: &robots_conformance::cases::Check| {
        let decided = bytes.as_ref().zip(check.url.as_ref()).and_then(|(bytes, url)| {
            let robots = Robots::parse(bytes, &check.agent);
            (Answer::verdict(robots.allows(url)) == check.expected).then(|| reason(&robots, url))
        });
        let (line, why) = decided.map(|(line, why, _)| (line, why)).unzip();
        deciding.extend(line.flatten());
        json!({
            "agent": brief(&encode(check.agent.as_bytes()), 80), "question": check.question(), "expected": check.expected.to_string(),
            "level": check.level, "google": check.google.as_ref().map(Answer::to_string), "line": line, "why": why,
        })
    };
    let checks: Vec<_> = case.checks.iter().map(check).collect();
    let lines: Vec<Value> = match &bytes {
        Some(bytes) => numbered_lines(bytes, &deciding).into_iter().map(|line| json!(line)).collect(),
        None => case.input.describe().iter().map(|line| json!([null, brief(line, 600)])).collect(),
    };
    json!({
        "id": case.id, "topic": case.topic, "fact": printable(&case.fact), "level": case.level, "clause": case.clause.map(|clause| &clause.id),
        "sources": case.sources.iter().map(|source| printable(source)).collect::<Vec<_>>(), "note": case.note.as_deref().map(printable),
        "bytes": bytes.map(|bytes| bytes.len()), "lines": lines, "checks": checks,
    })
}

fn scores<T: serde::Serialize>(of: impl Fn(Level) -> T) -> Value {
    Level::ALL.iter().map(|&level| (level.to_string(), json!(of(level)))).collect::<Map<_, _>>().into()
}

fn parser(
    parser: &ParserResult,
    library: &Library,
    topics: &BTreeSet<&str>,
    survey: Option<&Survey>,
    profile: Profile,
) -> Value {
    let surveyed = survey.and_then(|survey| survey.parser(&parser.about));
    let by_topic =
        |topic: &str| scores(|level| Score::of(parser.cases.iter().filter(|case| case.topic == topic), level));
    let is_notable = |case: &&CaseResult| !case.misses.is_empty() || !case.skipped.is_empty();
    let is_whole_topic_skipped =
        |topic: &str| parser.cases.iter().all(|case| case.topic != topic || case.status == Status::Skipped);
    let asked: BTreeSet<&str> = topics.iter().copied().filter(|topic| !is_whole_topic_skipped(topic)).collect();
    let results = parser.cases.iter().filter(is_notable).filter(|case| asked.contains(case.topic.as_str()));
    // Some of these topics also check the verdicts in their files, which a parser without the feature may pass.
    let undeclared = [Feature::CrawlDelay, Feature::RequestRate, Feature::Sitemaps]
        .into_iter()
        .filter(|&feature| !parser.about.has(feature));
    json!({
        "remarks": remarks(parser), "undeclared": undeclared.map(Feature::id).collect::<Vec<_>>(),
        "cost": { "score": Score::of_cost(&parser.cases), "growth": Growth::worst(&parser.cases) },
        "name": brief(&parser.about.name, 100), "version": brief(&parser.about.version, 60), "language": profile.language, "seconds": profile.seconds,
        "skipped": parser.skipped.as_deref().map(printable), "supports": parser.about.supports.iter().map(|feature| brief(feature, 40)).collect::<Vec<_>>(),
        "total": scores(|level| ClauseScore::of(parser, library, Area::Robots, &[level])),
        "topics": asked.iter().map(|topic| ((*topic).to_owned(), by_topic(topic))).collect::<Map<_, _>>(),
        "faults": faults::faults(parser, surveyed), "choices": faults::choices(parser, surveyed),
        "surveyed": surveyed.is_some(), "real": surveyed.and_then(|surveyed| surveyed.totals),
        "results": results.map(|case| (case.id.clone(), result(case))).collect::<Map<_, _>>(),
    })
}

fn result(case: &CaseResult) -> Value {
    let miss = |miss: &Miss| {
        let message = miss.got.message().map(|message| brief(message, 300));
        json!({ "check": miss.check, "question": miss.question, "expected": miss.expected.to_string(), "got": miss.got.to_string(), "message": message, "fails": miss.fails, "level": miss.level, "cause": miss.cause })
    };
    let example = case.example.as_ref().map(|example| json!({ "case": example.case, "of": example.of, "lines": numbered_lines(&example.robots.bytes(), &[]) }));
    let skipped: Vec<_> = case.skipped.iter().map(|(check, why)| json!([check, brief(why, 200)])).collect();
    json!({ "status": case.status, "misses": case.misses.iter().map(miss).collect::<Vec<_>>(), "skipped": skipped, "example": example })
}
