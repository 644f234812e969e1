//! Request-rate: what counts as the same rate, and what a wrong one shows.

use robots_conformance::cases::{CheckText, Library};
use robots_conformance::known::Standing;
use robots_conformance::results::{CaseResult, Status};
use robots_conformance::show::failure;
use robots_conformance::{Adapter, Answer, Feature, Parser, Query, Question, Rate, Runner, Selection};
use robots_reference::Robots;
use std::sync::LazyLock;

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(&[""; 0]).unwrap());

/// Gives only the time between requests, in whole milliseconds and `SPEED` times too short.
struct DelayOnly<const SPEED: u32>;

impl<const SPEED: u32> Parser for DelayOnly<SPEED> {
    type Rules<'a> = Robots<'a>;
    const SUPPORTS: &[Feature] = &[Feature::RequestRate];

    fn parse<'a>(robots: &'a [u8], agent: &'a str) -> Result<Robots<'a>, String> {
        Ok(Robots::parse(robots, agent))
    }

    fn allows(rules: &Robots<'_>, url: &str) -> bool {
        rules.allows(url)
    }

    fn request_rate(rules: &Robots<'_>) -> Option<Rate> {
        let milliseconds = rules.request_rate().map(|rate| rate.seconds * 1000 / rate.requests / SPEED)?;
        Some(Rate { requests: 1.0, seconds: f64::from(milliseconds) / 1000.0 })
    }
}

fn run(adapter: Adapter) -> Vec<CaseResult> {
    let mut runner = Runner::new(adapter, None).unwrap();
    let ids = Selection { level: None, topics: vec!["request-rate".into()], ids: Vec::new() }.ids(&LIBRARY).unwrap();
    ids.into_iter().map(|id| runner.run(&LIBRARY, id).unwrap()).collect()
}

fn rate(requests: f64, seconds: f64) -> Answer {
    Answer::Rate(Some(Rate { requests, seconds }))
}

#[test]
fn only_the_pace_is_judged() {
    assert!(run(Adapter::of::<DelayOnly<1>>("mine")).iter().all(|result| result.status == Status::Passed));
    assert_eq!(rate(3.0, 20.0), rate(0.15, 1.0));
    assert_eq!(rate(0.0, 0.0), rate(0.0, 0.0));
    for other in [rate(20.0, 3.0), rate(0.0, 20.0), rate(0.0, 0.0), Answer::Rate(None)] {
        assert_ne!(rate(3.0, 20.0), other);
        assert_ne!(other, rate(3.0, 20.0));
    }
}

#[test]
fn a_wrong_rate_is_shown_with_both_paces() {
    let results = run(Adapter::of::<DelayOnly<10>>("mine"));
    let result = results.iter().find(|result| result.id == "rate-is-requests-in-seconds").unwrap();
    assert_eq!(result.misses[0].pin(), "rate => 1 in 0.666 s");
    let text = failure(result, &Standing::NewFailure { is_new_case: false }, &LIBRARY);
    assert!(text.contains("expected  3 in 20 s"), "{text}");
}

#[test]
fn a_parser_that_does_not_declare_it_is_not_asked() {
    let adapter = Adapter::from_fn("mine", |robots, agent, url| Robots::parse(robots, agent).allows(url));
    assert!(run(adapter).iter().all(|result| result.status == Status::Skipped));
}

#[test]
fn a_reply_may_give_a_rate_or_null_or_leave_it_out() {
    let query = Query::on_paths("", &[]);
    let read = |rest: &str| {
        let reply = query.request().read_reply(format!(r#"{{"allowed":[]{rest}}}"#).as_bytes());
        reply.ok().map(|outcome| outcome.answer(Question::Rate))
    };
    assert_eq!(read(r#","request_rate":{"requests":3,"seconds":20}"#), Some(rate(3.0, 20.0)));
    assert_eq!(read(r#","request_rate":null"#), Some(Answer::Rate(None)));
    assert_eq!(read(""), Some(Answer::Rate(None)));
    assert_eq!(read(r#","request_rate":{"requests":3}"#), None);
}

#[test]
fn a_case_gives_a_rate_in_seconds() {
    let read = |rate: &str| serde_json::from_str::<CheckText>(&format!(r#"{{"rate":"{rate}"}}"#));
    for good in ["3/20", "1/0.5", "none"] {
        assert_eq!(serde_json::to_value(read(good).unwrap()).unwrap()["rate"], good);
    }
    for bad in ["3", "10/1m", "-1/2", "1/inf"] {
        assert!(read(bad).unwrap_err().to_string().contains("is no rate"), "{bad}");
    }
}
