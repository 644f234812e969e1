//! The cases against the reference, in this process. `scripts/mutants` runs this file alone.

use robots_conformance::cases::{Case, CaseInput, Check, Library, Response, scenario_allows};
use robots_conformance::judge::agrees;
use robots_conformance::{About, Answer, Level};
use robots_reference::{Dialect, Robots};

/// More than the checks after which the reference builds its index.
const REPEATS: usize = 18;

#[test]
fn the_reference_gives_each_expected_answer_and_googles_where_it_is_noted() {
    let library = Library::load(&[""; 0]).unwrap();
    let mut cases: Vec<_> = library.cases().iter().collect();
    // A mutant is then caught before it meets the slow cases.
    cases.sort_by_key(|case| ["hostile", "limits"].contains(&case.topic.as_str()));
    for case in cases {
        match &case.input {
            CaseInput::Robots(robots) => {
                let bytes = robots.bytes();
                case.checks.iter().for_each(|check| check_robots(case, check, &bytes));
            }
            CaseInput::Fetch(responses) => case.checks.iter().for_each(|check| check_fetch(case, check, responses)),
            #[cfg(feature = "tags")]
            CaseInput::Page(page) => {
                for check in &case.checks {
                    let directives =
                        robots_reference::tags::Directives::of_page(&page.html(), &page.headers, &check.agent);
                    assert_agrees(case, check, &Answer::Directives(directives.list()));
                }
            }
            #[cfg(not(feature = "tags"))]
            CaseInput::Page(_) => {}
        }
    }
}

fn assert_agrees(case: &Case, check: &Check, got: &Answer) {
    let is_same = agrees(&check.expected, got, check.level == Level::Open, &About::default());
    assert!(is_same, "{}: {} gives {got}", case.id, check.question());
}

fn check_robots(case: &Case, check: &Check, bytes: &[u8]) {
    let parsed = Robots::parse(bytes, &check.agent);
    match (&check.url, &check.expected) {
        (Some(url), expected) => {
            for _ in 0..if bytes.len() + url.len() < 10_000 { REPEATS } else { 1 } {
                assert_agrees(case, check, &Answer::verdict(parsed.allows(url)));
            }
            let google = Answer::verdict(
                Robots::parse_with(bytes, &check.agent, Dialect::GOOGLE).allows(&robots_reference::normalise_url(url)),
            );
            assert_eq!(
                &google,
                check.google.as_ref().unwrap_or(expected),
                "{}: Google on {}",
                case.id,
                check.question()
            );
        }
        (None, Answer::Delay(_)) => assert_agrees(case, check, &Answer::Delay(parsed.crawl_delay())),
        (None, Answer::Rate(_)) => assert_agrees(case, check, &Answer::Rate(parsed.request_rate().map(Into::into))),
        (None, _) => assert_agrees(case, check, &Answer::Sitemaps(parsed.sitemaps().map(Into::into).collect())),
    }
}

fn check_fetch(case: &Case, check: &Check, responses: &[Response]) {
    assert_agrees(case, check, &Answer::verdict(scenario_allows(responses, &check.agent, check.url.as_ref().unwrap())));
}
