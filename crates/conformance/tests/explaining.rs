//! Faults, on parsers with bugs that no switch of the reference models.

use robots_conformance::cases::Library;
use robots_conformance::conclusion::{Accepted, Conclusion};
use robots_conformance::fault::Fault;
use robots_conformance::known::KnownFailures;
use robots_conformance::literal::Language;
use robots_conformance::oracle::Oracle;
use robots_conformance::{Adapter, Answer, Level, Query, Runner, Selection, show};
use robots_reference::{Dialect, Robots, Switch};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(&[""; 0]).unwrap());

fn conclude(adapter: Adapter, topics: &[&str]) -> Conclusion {
    let mut runner = Runner::new(adapter, None).unwrap();
    let selection = Selection { topics: topics.iter().map(ToString::to_string).collect(), ..Selection::default() };
    let results = selection.ids(&LIBRARY).unwrap().into_iter().map(|id| runner.run(&LIBRARY, id).unwrap()).collect();
    Conclusion::new(&mut runner, &LIBRARY, results, &Accepted::Failures(KnownFailures::default()), false).unwrap()
}

/// A sound parser that first does `harm` to each line.
fn harming(harm: fn(&str) -> String) -> Adapter {
    Adapter::from_fn("mine", move |robots, agent, url| {
        let harmed =
            std::str::from_utf8(robots).map(|text| text.split(['\n', '\r']).map(harm).collect::<Vec<_>>().join("\n"));
        Robots::parse(harmed.as_ref().map_or(robots, |text| text.as_bytes()), agent).allows(url)
    })
}

fn of_dialect(switches: &[Switch]) -> Adapter {
    let dialect: Dialect = switches.iter().copied().collect();
    Adapter::new("mine").check(move |query| Oracle::of_query(query).answers(dialect))
}

fn cut_at_last_hash(line: &str) -> String {
    line.rsplit_once('#').map_or(line.into(), |(kept, _)| kept.replace('#', "%23"))
}

fn only(conclusion: &Conclusion) -> &Fault {
    let [fault] = &conclusion.faults[..] else { panic!("{}", conclusion.text(&LIBRARY, false)) };
    fault
}

fn file(robots: &[u8]) -> &str {
    std::str::from_utf8(robots).unwrap()
}

#[test]
fn the_twin_shows_what_the_fault_needs() {
    let conclusion = conclude(harming(cut_at_last_hash), &["syntax"]);
    let fault = only(&conclusion);
    assert_eq!((&*fault.id, fault.level, &fault.cause), ("wrong-when-comment", Level::Must, &None));
    assert_eq!(file(&fault.example.query.robots), "User-agent: *\nDisallow: /##\n");
    assert_eq!(file(&fault.twin.as_ref().unwrap().query.robots), "User-agent: *\nDisallow: /#\n");
    let text = conclusion.text(&LIBRARY, false);
    assert!(text.contains("- Disallow: /##\\n\n                          ^\n            + Disallow: /#\\n"), "{text}");
    assert!(text.lines().count() < 35, "{text}");
}

#[test]
fn two_bugs_are_two_faults_and_neither_example_needs_the_other() {
    let conclusion = conclude(harming(|line| cut_at_last_hash(line).replace('$', "")), &["syntax", "wildcards"]);
    let shown: Vec<_> = conclusion.faults.iter().map(|fault| file(&fault.example.query.robots)).collect();
    assert!(
        shown.len() <= 3 && shown[0].contains('$') && shown.iter().any(|robots| robots.contains("##")),
        "{shown:?}"
    );
    assert!(shown.iter().all(|robots| robots.contains('$') != robots.contains('#')), "{shown:?}");
}

#[test]
fn shrinking_does_not_slide_into_a_broader_fault() {
    let drops_root =
        |line: &str| Some(cut_at_last_hash(line)).filter(|line| line != "Disallow: /").unwrap_or("Allow: /z".into());
    let conclusion = conclude(harming(drops_root), &["syntax", "tutorials"]);
    let comment = conclusion.faults.iter().find(|fault| fault.id == "wrong-when-comment").unwrap();
    assert!(conclusion.faults.len() > 1 && comment.twin.is_some());
}

#[test]
fn a_cause_that_only_its_probe_fits_is_not_named() {
    let by_slashes = Adapter::from_fn("mine", |robots, agent, url| {
        let parsed = Robots::parse(robots, agent);
        let matches =
            |pattern: &[u8]| !Robots::parse(&[b"User-agent: *\nDisallow: ", pattern].concat(), agent).allows(url);
        let rank = |(allows, pattern): (bool, &[u8])| (pattern.iter().filter(|byte| **byte == b'/').count(), allows);
        parsed.rules().filter(|(_, pattern)| matches(pattern)).map(rank).max().is_none_or(|(_, allows)| allows)
    });
    let conclusion = conclude(by_slashes, &["precedence"]);
    assert_eq!((&*only(&conclusion).id, &only(&conclusion).causes[..]), ("wrong-when-ranking", &[][..]));
    assert!(conclusion.results.iter().flat_map(|(result, _)| result.failures()).all(|miss| miss.cause.is_none()));
    assert_eq!(only(&conclude(of_dialect(&[Switch::AllowAlwaysWins]), &["precedence"])).id, "allow-always-wins");
}

#[test]
fn causes_that_one_edit_mends_are_one_fault() {
    let splits = [Switch::CrawlDelaySplitsGroup, Switch::SitemapSplitsGroup, Switch::UnknownRecordSplitsGroup];
    let conclusion = conclude(of_dialect(&splits), &["records"]);
    let fault = only(&conclusion);
    assert_eq!((&*fault.id, &fault.cause, fault.causes.len()), ("wrong-when-between-agents", &None, 3));
}

#[test]
fn an_answer_that_depends_on_an_earlier_url_comes_with_it() {
    let keeps_first_block = Adapter::new("mine").check(|query: &Query| {
        let (robots, mut is_blocked) = (Robots::parse(&query.robots, &query.agent), false);
        let verdict = |url: &String| {
            is_blocked |= !robots.allows(url) && !url.contains("private");
            !is_blocked && robots.allows(url)
        };
        robots_conformance::Answers::from(query.urls.iter().map(verdict).collect::<Vec<_>>())
    });
    let conclusion = conclude(keeps_first_block, &["wildcards"]);
    let fault = only(&conclusion);
    assert_eq!((&*fault.title, fault.example.query.urls.len()), ("The answer depends on an earlier URL.", 2));
    assert_eq!(fault.twin.as_ref().unwrap().got, Answer::Allow);
    assert_eq!(show::fault(fault, Language::Python).matches("allows(robots").count(), 2);
}

#[test]
fn the_test_to_paste_is_in_the_authors_language() {
    let conclusion = conclude(of_dialect(&[Switch::BomKept]), &["variants"]);
    for (language, test) in [
        (Language::Rust, r#"let robots = b"\xef\xbb\xbfUser-agent: *\nDisallow: /\n".to_vec();"#),
        (Language::Rust, r#"assert!(!allows(&robots, "examplebot", "https://example.com/"));"#),
        (Language::Python, r#"assert not allows(robots, "examplebot", "https://example.com/")"#),
        (Language::JavaScript, r#"Buffer.from("\xef\xbb\xbfUser-agent: *\nDisallow: /\n", "latin1");"#),
        (Language::Other, r"1 | \xEF\xBB\xBFUser-agent: *\n"),
    ] {
        let text = show::fault(only(&conclusion), language);
        assert!(text.contains(test), "{text}");
    }
}

#[test]
fn a_green_run_asks_nothing_more() {
    let asked = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&asked);
    let adapter = Adapter::new("mine").check(move |query: &Query| {
        counter.fetch_add(1, Ordering::Relaxed);
        Oracle::of_query(query).answers(Dialect::RFC9309.with(Switch::MisspeltKeys))
    });
    let mut runner = Runner::new(adapter, None).unwrap();
    let ids = Selection { topics: vec!["syntax".into()], ..Selection::default() }.ids(&LIBRARY).unwrap();
    let results: Vec<_> = ids.into_iter().map(|id| runner.run(&LIBRARY, id).unwrap()).collect();
    assert!(results.iter().any(|result| !result.misses.is_empty()));
    let before = asked.load(Ordering::Relaxed);
    Conclusion::new(&mut runner, &LIBRARY, results, &Accepted::Failures(KnownFailures::default()), false).unwrap();
    assert_eq!(asked.load(Ordering::Relaxed), before);
}
