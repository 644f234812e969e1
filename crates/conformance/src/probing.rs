//! Finds a parser's dialect, by asking it each cause's probe.

use crate::cases::Library;
use crate::causes::Cause;
use crate::oracle::Oracle;
use crate::{About, Adapter, Answer, Outcome, Query, Question, Result};
use robots_reference::{Dialect, Key, Line, Switch, read_lines};

const LARGEST_CASE: usize = 2000;

/// Whether a probe's lines rely on what a control file tests.
type ReliesOn = fn(&[Line<'_>]) -> bool;

/// Files on which no switch matters. A parser that fails one would fail every probe that relies on
/// the same, whatever its causes, so those probes say nothing about it.
const CONTROLS: [(&str, ReliesOn); 4] = [
    ("User-agent: *\nDisallow: /a\n", |lines| lines.iter().any(|line| line.value == b"*")),
    ("User-agent: examplebot\nDisallow: /a\n", |lines| named_agents(lines) > 0),
    ("User-agent: otherbot\nDisallow: /b\nUser-agent: examplebot\nDisallow: /a\n", |lines| named_agents(lines) > 1),
    ("User-agent: *\nDisallow: /c\nDisallow: /a\n", |lines| {
        lines.iter().filter(|line| matches!(line.key, Key::Allow | Key::Disallow)).count() > 1
    }),
];

fn named_agents(lines: &[Line<'_>]) -> usize {
    lines.iter().filter(|line| line.key == Key::UserAgent && line.value != b"*").count()
}

/// The switches that a parser's probes show and no case refutes.
pub fn causes_of(adapter: &mut Adapter) -> Result<Dialect> {
    let probed = infer_dialect(adapter, |_| true)?;
    without_refuted(adapter, probed, |_| true)
}

/// The switches that a parser has, of those that are `wanted`.
pub fn infer_dialect(adapter: &mut Adapter, mut wanted: impl FnMut(Switch) -> bool) -> Result<Dialect> {
    let about = adapter.about().clone();
    if !about.reads_files() {
        return Ok(Dialect::RFC9309);
    }
    let mut failed = Vec::new();
    for (file, relies_on) in CONTROLS {
        let control = Query::on_paths(file, &["/a", "/b", "/c"]);
        let verdicts_only = About::default();
        if !reproduces(Dialect::RFC9309, &control, &adapter.ask_query(&control)?, &verdicts_only) {
            failed.push(relies_on);
        }
    }
    let mut evidence = Vec::new();
    for (switch, probe) in Cause::all().iter().filter_map(|cause| Some((cause.switch, cause.probe()?))) {
        // The last control to fail may be the only one that a probe in another spelling shows no sign of.
        let is_void = failed.len() == CONTROLS.len()
            || failed.iter().any(|relies_on| relies_on(&read_lines(&probe.robots).collect::<Vec<_>>()));
        if !is_void && wanted(switch) {
            let probe = about.given_query(&probe).into_owned();
            evidence.push((switch, adapter.ask_query(&probe)?, probe));
        }
    }
    // One switch can mask or mimic another's probe, so each is weighed again given the others.
    let mut dialect = Dialect::RFC9309;
    for _ in 0..4 {
        let before = dialect;
        for (switch, outcome, probe) in &evidence {
            let mut choices = [dialect.without(*switch), dialect.with(*switch)].into_iter();
            dialect = choices.find(|&choice| reproduces(choice, probe, outcome, &about)).unwrap_or(dialect);
        }
        if dialect == before {
            break;
        }
    }
    Ok(dialect)
}

/// `dialect` without the `doubted` switches that predict a wrong answer to a case which the parser passes.
/// A fault that nobody has modelled can pass a cause's probe, and rarely all of its cases.
pub fn without_refuted(
    adapter: &mut Adapter,
    mut dialect: Dialect,
    mut is_doubted: impl FnMut(Switch) -> bool,
) -> Result<Dialect> {
    let about = adapter.about().clone();
    let mut is_doubted = move |switch: Switch| !Cause::of(switch).is_open() && is_doubted(switch);
    if !dialect.switches().any(&mut is_doubted) {
        return Ok(dialect);
    }
    for query in Library::embedded().cases().iter().flat_map(|case| case.queries(LARGEST_CASE)) {
        let query = about.given_query(&query);
        let (mut oracle, mut outcome) = (Oracle::of_query(&query), None);
        for question in (0..query.urls.len()).map(Question::Url).chain(about.extra_questions()) {
            let at_stake: Vec<_> =
                refuted(&mut oracle, question, dialect).into_iter().filter(|switch| is_doubted(*switch)).collect();
            if at_stake.is_empty() {
                continue;
            }
            if outcome.is_none() {
                outcome = Some(adapter.ask_query(&query)?);
            }
            if outcome.iter().all(|outcome| outcome.answer(question) == oracle.expected(question)) {
                dialect = at_stake.into_iter().fold(dialect, Dialect::without);
            }
        }
    }
    Ok(dialect)
}

/// The switches of `dialect` that a parser cannot have if it answers a settled `question` rightly.
pub(crate) fn refuted(oracle: &mut Oracle<'_>, question: Question, dialect: Dialect) -> Vec<Switch> {
    let expected = oracle.expected(question);
    if oracle.answer(dialect, question) == expected || oracle.open_question(question).is_some() {
        return Vec::new();
    }
    let faults = dialect.switches().filter(|switch| !Cause::of(*switch).is_open());
    faults.filter(|switch| oracle.answer(dialect.without(*switch), question) == expected).collect()
}

fn reproduces(dialect: Dialect, query: &Query, outcome: &Outcome, about: &About) -> bool {
    let mut oracle = Oracle::of_query(query);
    let mut questions = (0..query.urls.len()).map(Question::Url).chain(about.extra_questions());
    questions.all(|question| match outcome.answer(question) {
        Answer::NotAsked(_) => true,
        got => got == oracle.answer(dialect, question),
    })
}
