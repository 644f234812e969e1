//! The answers to cases on cost. How time is read is tested beside `growth`, with no clock.

use robots_conformance::cases::{CaseInput, Library};
use robots_conformance::known::{KnownFailures, Standing};
use robots_conformance::notation::Text;
use robots_conformance::results::{CaseResult, Score, Status};
use robots_conformance::show::failure;
use robots_conformance::{Adapter, Answer, Level, Runner};
use robots_reference::Robots;
use std::sync::LazyLock;

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(&[""; 0]).unwrap());

/// Runs a parser that reads only what `keep` leaves of the file.
fn run(id: &str, level: Option<Level>, keep: fn(&[u8]) -> &[u8]) -> CaseResult {
    let adapter = Adapter::from_fn("a", move |robots, agent, url| Robots::parse(keep(robots), agent).allows(url));
    Runner::new(adapter, level).unwrap().run(&LIBRARY, id).unwrap()
}

#[test]
fn a_case_on_cost_is_scored_apart() {
    let results = [run("pattern-with-300-stars", None, |robots| robots)];
    assert_eq!(Score::of_cost(&results), Score { passed: 1, judged: 1 });
    assert_eq!(Score::of(&results, Level::Must), Score::default());
}

#[test]
fn a_limit_below_the_rfcs_still_fails_at_must() {
    let result = run("twenty-five-thousand-rules", Some(Level::Must), |robots| &robots[..robots.len().min(400_000)]);
    assert!(result.failures().any(|miss| miss.level == Level::Must && miss.got == Answer::Allow));
}

#[test]
fn a_wrong_answer_at_a_smaller_size_fails_and_is_shown_at_that_size() {
    let result =
        run("ten-stars-near-miss", None, |robots| if robots.ends_with(b"/*a*a*a*a*ab\n") { b"" } else { robots });
    assert_eq!(result.status, Status::Failed);
    let text = failure(&result, &Standing::NewFailure { is_new_case: false }, &LIBRARY);
    assert!(text.contains("Disallow: /*a*a*a*a*ab"), "{text}");
}

#[test]
fn nothing_is_judged_past_the_full_size() {
    let result = run("ten-stars-near-miss", None, |robots| &robots[..robots.len().min(100)]);
    assert_eq!(result.status, Status::Passed);
}

#[test]
fn a_known_wrong_answer_that_a_slower_build_does_not_reach_stays_known() {
    let folder = tempfile::tempdir().unwrap();
    let accept = |result: &CaseResult| {
        KnownFailures::accept(std::slice::from_ref(result), &LIBRARY, &folder.path().join("known.yaml")).unwrap()
    };
    let mut fast = run("ten-stars-near-miss", None, |robots| if robots.len() > 40 { b"" } else { robots });
    fast.cost.as_mut().unwrap().is_borderline = true;
    let mut slow = fast.clone();
    slow.misses.iter_mut().for_each(|miss| miss.got = Answer::TimedOut);
    slow.cost.as_mut().unwrap().too_slow = true;
    accept(&fast);
    for known in [accept(&slow), accept(&fast)] {
        assert_eq!([&fast, &slow].map(|result| known.standing(result, &LIBRARY)), [Standing::Known, Standing::Known]);
    }
}

#[test]
fn a_scaled_file_is_written_as_it_is_sent() {
    for case in LIBRARY.cases().iter().filter(|case| case.cost) {
        let CaseInput::Robots(half) = case.scaled(-1).input else { unreachable!() };
        let CaseInput::Robots(full) = &case.input else { unreachable!() };
        assert!(Text::parse(half.written()).unwrap().bytes() == half.bytes(), "{}", case.id);
        assert!(matches!(case.scaled(0).input, CaseInput::Robots(same) if same.bytes() == full.bytes()), "{}", case.id);
    }
}
