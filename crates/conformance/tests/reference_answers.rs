//! The cases against the reference, in this process. `scripts/mutants` runs this file alone.

use robots_conformance::cases::{Input, Library};
use robots_conformance::judge::agrees;
use robots_conformance::{About, Answer, Level};
use robots_reference::{Dialect, Robots};

/// More than the checks after which the reference builds its index.
const REPEATS: usize = 18;

#[test]
fn the_reference_gives_each_expected_answer_and_googles_where_it_is_noted() {
    for case in Library::load(&[""; 0]).unwrap().cases() {
        let Input::Robots(robots) = &case.input else { continue };
        let bytes = robots.bytes();
        for check in &case.checks {
            let parsed = Robots::parse(&bytes, &check.agent);
            let Some(url) = &check.url else {
                let got = match check.expected {
                    Answer::Delay(_) => Answer::Delay(parsed.crawl_delay()),
                    _ => Answer::Sitemaps(parsed.sitemaps().map(Into::into).collect()),
                };
                assert!(
                    agrees(&check.expected, &got, check.level == Level::Open, &About::default()),
                    "{}: {got}",
                    case.id
                );
                continue;
            };
            for _ in 0..if bytes.len() < 10_000 { REPEATS } else { 1 } {
                assert_eq!(Answer::verdict(parsed.allows(url)), check.expected, "{}: {}", case.id, check.question());
            }
            let google = Answer::verdict(Robots::parse_with(&bytes, &check.agent, Dialect::GOOGLE).allows(url));
            assert_eq!(
                &google,
                check.google.as_ref().unwrap_or(&check.expected),
                "{}: Google on {}",
                case.id,
                check.question()
            );
        }
    }
}
