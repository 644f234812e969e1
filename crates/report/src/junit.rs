//! One parser's results as JUnit XML.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use robots_conformance::cases::Library;
use robots_conformance::conclusion::Conclusion;
use robots_conformance::known::Standing;
use robots_conformance::notation::brief;
use robots_conformance::results::Status;
use robots_conformance::{Error, Result};

/// One test for each case, with its topic as the class. A known failure is a skip.
pub fn xml(conclusion: &Conclusion, library: &Library) -> Result<String> {
    let mut suite = TestSuite::new(conclusion.about.label());
    for case @ (result, standing) in &conclusion.results {
        let (mut status, message) = match (standing, result.skipped.first()) {
            (Standing::Known, _) => (TestCaseStatus::skipped(), "known failure".to_owned()),
            (Standing::Fine, Some((_, why))) if result.status == Status::Skipped => {
                (TestCaseStatus::skipped(), brief(why, 200))
            }
            (Standing::Fine, _) => (TestCaseStatus::success(), String::new()),
            (Standing::NoLongerAsked { why }, _) => {
                (TestCaseStatus::non_success(NonSuccessKind::Failure), format!("no longer asked: {}", brief(why, 200)))
            }
            _ => {
                let first = result.failures().next().map(|miss| {
                    format!("{}: expected {}, got {}", miss.question, miss.expected, miss.got.with_message())
                });
                (
                    TestCaseStatus::non_success(NonSuccessKind::Failure),
                    first.unwrap_or_else(|| {
                        if *standing == Standing::UnexpectedPass { "unexpected pass" } else { "changed" }.into()
                    }),
                )
            }
        };
        status.set_message(message);
        if standing.is_red() {
            status.set_description(conclusion.message(case, library));
        }
        let mut test = TestCase::new(result.id.as_str(), status);
        test.set_classname(result.topic.as_str());
        suite.add_test_case(test);
    }
    let mut report = Report::new("robots-conformance");
    report.add_test_suite(suite);
    report.to_string().map_err(|error| Error::Setup(format!("cannot write JUnit: {error}")))
}
