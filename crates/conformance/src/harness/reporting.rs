//! Prints tests that have run: a line for each where a program reads them, and else only their count.

use super::options::Options;
use crate::notation::{inert, printable};
use libtest_mimic::{Completion, Trial};
use std::io::Write;
use std::time::Duration;

/// How a test ended.
pub(super) enum Ending {
    Passed,
    Ignored(String),
    Failed(String),
}

impl From<Result<(), String>> for Ending {
    fn from(result: Result<(), String>) -> Ending {
        result.map_or_else(Ending::Failed, |()| Ending::Passed)
    }
}

fn safe(text: &str) -> String {
    inert(&printable(text))
}

/// A closed pipe ends the printing, and not the run.
pub(super) fn say(text: &str, options: &Options) {
    let _ = match options.reports_each_test() {
        true => writeln!(std::io::stderr(), "{}", safe(text)),
        false => writeln!(std::io::stdout(), "{}", safe(text)),
    };
}

/// Prints `tests`, and says whether none failed.
pub(super) fn report(tests: Vec<(String, Ending)>, options: &Options, time: Duration) -> bool {
    if options.reports_each_test() {
        let trial = |(name, ending): (String, Ending)| {
            Trial::ignorable_test(name, move || match ending {
                Ending::Passed => Ok(Completion::Completed),
                Ending::Ignored(why) => Ok(Completion::ignored_with(safe(&why))),
                Ending::Failed(why) => Err(safe(&why).into()),
            })
        };
        return !libtest_mimic::run(&options.reporting(), tests.into_iter().map(trial).collect()).has_failed();
    }
    let passed = tests.iter().filter(|(_, ending)| matches!(ending, Ending::Passed)).count();
    let failed = tests.iter().filter(|(_, ending)| matches!(ending, Ending::Failed(_))).count();
    let (verdict, ignored) = (if failed > 0 { "FAILED" } else { "ok" }, tests.len() - passed - failed);
    let seconds = time.as_secs_f64();
    say(
        &format!(
            "test result: {verdict}. {passed} passed; {failed} failed; {ignored} ignored; finished in {seconds:.2}s\n"
        ),
        options,
    );
    failed == 0
}
