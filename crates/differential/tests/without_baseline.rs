//! What is new when there is only the reference, and what has been accepted.

mod common;

use common::*;
use robots_conformance::causes::Cause;
use robots_conformance::oracle::Oracle;
use robots_conformance::{Adapter, Answers, Query};
use robots_differential::findings::{Corpus, Got, Kind};
use robots_differential::{Clock, Examiner, Input, Knowledge, fuzz_alone};
use robots_reference::{Dialect, Switch};
use std::sync::Mutex;

#[test]
fn a_sound_parser_has_only_open_findings() {
    let dialect = Cause::all().iter().filter(|cause| cause.is_open()).map(|cause| cause.switch).collect();
    let review = fuzz(parser(dialect, &[]), &[], 3);
    assert!(review.findings.len() > 10 && review.findings.iter().all(|one| one.finding.kind == Kind::Open));
    assert!(review.tally.compared > 10 * INPUTS);
}

#[test]
fn a_fault_of_every_escape_is_known_on_another_seed() {
    let found = new_faults(faulty(&[escaped_rules_dropped]), &[], 1);
    assert!(files(&found).contains(&"User-agent: *\nDisallow: /%20\n".to_owned()), "{:#?}", files(&found));
    let folder = tempfile::tempdir().unwrap();
    found.iter().for_each(|finding| drop(finding.save(folder.path()).unwrap()));
    let stored = Corpus::open(folder.path()).unwrap().findings;
    assert_eq!(files(&new_faults(faulty(&[escaped_rules_dropped]), &stored, 2)), [""; 0]);
}

#[test]
fn an_accepted_fault_hides_no_other() {
    let pairs: [(Edit, Edit, &str); 3] = [
        (early_rule_voids_file, second_rule_dropped, "User-agent: *\nDisallow: /z\nDisallow: /\n"),
        // Shrinking makes every rule the last.
        (last_rule_dropped, semicolon_rules_dropped, "User-agent: *\nDisallow: /;\nDisallow: /z\n"),
        (escaped_rules_dropped, semicolon_rules_dropped, "User-agent: *\nDisallow: /;\n"),
    ];
    for (first, second, example) in pairs {
        let accepted = new_faults(faulty(&[first]), &[], 1);
        assert_eq!(files(&new_faults(faulty(&[first]), &accepted, 1)), [""; 0]);
        let found = files(&new_faults(faulty(&[second, first]), &accepted, 1));
        assert!(found.contains(&example.to_owned()), "{found:#?}");
    }
}

#[test]
fn a_broader_fault_does_not_inherit_an_accepted_witness() {
    let accepted = new_faults(faulty(&[semicolon_rules_dropped]), &[], 1);
    let found = files(&new_faults(faulty(&[rules_beyond_the_root_dropped]), &accepted, 1));
    assert!(found.contains(&"User-agent: *\nDisallow: /z\n".to_owned()), "{found:#?}");
}

#[test]
fn an_accepted_wrong_answer_that_becomes_a_crash_is_new() {
    let accepted = new_faults(faulty(&[semicolon_rules_dropped]), &[], 1);
    let review = fuzz(faulty(&[panics_on_semicolon]), &accepted, 1);
    assert!(review.new_faults().any(|fault| fault.witness().got == Got::Crashed));
    assert!(review.no_longer_shown.contains(&accepted[0].id));
}

#[test]
fn a_witness_does_not_lean_on_a_known_cause() {
    let dialect = Dialect::RFC9309.with(Switch::GrouplessRulesApply).with(Switch::CrawlDelaySplitsGroup);
    let accepted = new_faults(parser(dialect, &[]), &[], 5);
    let mut causes: Vec<_> = accepted.iter().map(|finding| finding.cause.as_deref().unwrap()).collect();
    causes.sort_unstable();
    assert_eq!(causes, ["crawl-delay-splits-group", "groupless-rules-apply"]);
    assert!(new_faults(parser(dialect, &[]), &accepted, 6).is_empty());

    let found = new_faults(parser(dialect, &[cut_at_second_star]), &accepted, 6);
    assert!(files(&found)[0].starts_with("User-agent: *\n"), "{:#?}", files(&found));
    assert_eq!(found[0].clause().id, "2.2.3-star");
}

#[test]
fn a_panic_is_one_finding_and_a_seed_repeats_it() {
    let found = new_faults(faulty(&[panics_on_anchored_b]), &[], 7);
    assert_eq!((found.len(), &found[0].witness().got, &*files(&found)[0]), (1, &Got::Crashed, "Disallow: b$\n"));
    assert_eq!(format!("{found:?}"), format!("{:?}", new_faults(faulty(&[panics_on_anchored_b]), &[], 7)));
}

#[test]
fn one_failed_control_costs_only_the_probes_that_rely_on_it() {
    let dialect = Dialect::RFC9309.with(Switch::PathCaseIgnored);
    let probed = robots_conformance::probing::infer_dialect(&mut parser(dialect, &[second_rule_dropped]), |_| true);
    assert_eq!(probed.unwrap(), dialect);
}

#[test]
fn an_answer_that_depends_on_the_file_before_comes_with_that_file() {
    let last_delay = Mutex::new(None);
    let adapter = Adapter::new("mine").declare(robots_conformance::Feature::CrawlDelay).check(move |query: &Query| {
        let answers = Oracle::of_query(query).answers(Dialect::RFC9309).unwrap();
        let before = std::mem::replace(&mut *last_delay.lock().unwrap(), answers.crawl_delay);
        Answers { crawl_delay: answers.crawl_delay.or(before), ..answers }
    });
    let found = new_faults(adapter, &[], 1);
    let earlier: Vec<_> = found.iter().filter_map(|finding| finding.witness().earlier.as_ref()).collect();
    assert_eq!(earlier[0].robots, b"User-agent: *\nCrawl-delay: 1\n");
}

#[test]
fn rules_of_two_extensions_are_generated() {
    let shows = |query: &Query| {
        let answers = |robots| Oracle::of_query(&Query { robots, ..query.clone() }).answers(Dialect::RFC9309);
        query.robots.len() < 2000 && answers(query.robots.clone()) != answers(double_extensions_dropped(&query.robots))
    };
    assert!((0..5000).flat_map(|index| Input::seeded(1, index).queries).any(|query| shows(&query)));
}

#[cfg(feature = "tags")]
#[test]
fn a_parser_of_pages_alone_goes_through_the_same_engine() {
    let adapter = || {
        Adapter::new("mine").tags(|page: &robots_conformance::Page| {
            robots_reference::tags::Directives::of_page(&page.html, page.headers.first(), &page.agent).list()
        })
    };
    let found = new_faults(adapter(), &[], 1);
    let case = found[0].case();
    assert_eq!((case.page.unwrap().headers.len(), case.clause.as_deref()), (2, Some("tags-combining")));
    assert!(new_faults(adapter(), &found, 1).is_empty());
}

#[test]
fn a_parser_whose_faults_take_too_many_forms_is_pointed_to_a_baseline() {
    let scrambled = Adapter::from_fn("mine", |robots, agent, url| {
        robots_reference::Robots::parse(robots, agent).allows(url)
            != ((70..300).contains(&robots.len())
                && robots.iter().fold(0u8, |sum, byte| sum.wrapping_mul(31) ^ byte) < 48)
    });
    let examiner = Examiner::new(scrambled, Knowledge::default(), &Clock::default()).unwrap();
    let review = fuzz_alone(examiner, 1, INPUTS).unwrap();
    assert!(review.news().unwrap().contains("--baseline"), "{} forms", review.tally.hits.len());
    assert!(!fuzz(faulty(&[semicolon_rules_dropped]), &[], 1).is_too_faulty);
}
