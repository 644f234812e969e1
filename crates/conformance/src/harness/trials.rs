//! Runs what the command line of a test target chooses, and gives each test its ending.

use super::choice::{Listed, falls_under, is_found_by_running, listed};
use super::options::Options;
use super::reporting::{Ending, report, say};
use super::{Acceptance, Suite};
use crate::cases::Library;
use crate::conclusion::{Accepted, Conclusion};
use crate::known::{KnownFailures, Standing};
use crate::notation::brief;
use crate::process::Launch;
use crate::results::{CaseResult, Status};
use crate::snapshot::Snapshot;
use crate::{Adapter, Error, Result, Runner, Selection, show};
use std::collections::HashSet;
use std::path::Path;
use std::time::Instant;

/// The test of the known-failures file. cargo-nextest skips the cases in it, so this asks them.
const KNOWN_FAILURES: &str = "known-failures::are-unchanged";
const SNAPSHOT: &str = "snapshot::is-unchanged";

impl Suite {
    pub(super) fn run_trials(mut self, options: &Options) -> Result<bool> {
        let started = Instant::now();
        let selection = Selection { level: options.level.or(self.level), ..Selection::default() };
        let (library, about) = (self.library(options)?, self.adapter.about().clone());
        let (accepted, file_test) = match &self.acceptance {
            Acceptance::KnownFailures(path) => {
                (Accepted::Failures(KnownFailures::open(path)?), path.exists().then_some(KNOWN_FAILURES))
            }
            Acceptance::Snapshot(..) if options.write_known_failures => {
                return Err(Error::Setup(
                    "this test keeps a snapshot; accept changes with `cargo insta review`".into(),
                ));
            }
            Acceptance::Snapshot(path, _) => {
                (Accepted::Snapshot(Snapshot::open(path, selection.level)?), Some(SNAPSHOT))
            }
        };
        let cases = listed(&library, &selection, &about, &accepted, options)?;
        let is_chosen = |name: &str| {
            options.names(name) && !options.skips(name) && !options.ignored && !options.write_known_failures
        };
        let file_test = file_test.filter(|name| is_chosen(name));
        self.extras.retain(|(name, _)| is_chosen(name));
        if options.list {
            let names = cases.iter().filter(|case| case.is_named).map(|case| &*case.name).chain(file_test);
            let names = names.chain(self.extras.iter().map(|(name, _)| &**name));
            return Ok(report(names.map(|name| (name.into(), Ending::Passed)).collect(), options, started.elapsed()));
        }

        let found: Vec<_> = options.filters.iter().filter(|filter| is_found_by_running(filter)).collect();
        let is_asked = |case: &&Listed<'_>| {
            case.is_named || !found.is_empty() || file_test.is_some_and(|test| test == SNAPSHOT || case.is_accepted)
        };
        let asked: Vec<_> = cases.iter().filter(is_asked).collect();
        if asked.is_empty() && options.write_known_failures {
            return Err(Error::Setup("no case ran, so no known failures were written; widen the filter".into()));
        } else if asked.is_empty() && file_test.is_none() && self.extras.is_empty() {
            // Cargo gives every test target the filter, so one that is meant for another is no error.
            say(&format!("No conformance case, fault or clause matches `{}`.", options.filters.join("`, `")), options);
            return Ok(report(Vec::new(), options, started.elapsed()));
        }
        let mut runner = Runner::new(Adapter::start(Launch::own(&about.name, &[])?, self.limits)?, selection.level)?;
        let ids: Vec<_> = asked.iter().map(|case| case.id).collect();
        let results = runner.run_all(&library, &ids, options.jobs(), &|_| {})?;
        if let (Acceptance::KnownFailures(path), true, []) =
            (&self.acceptance, options.write_known_failures, &found[..])
        {
            return write_known_failures(&mut runner, results, &library, path, options);
        }
        let mut conclusion = Conclusion::new(&mut runner, &library, results, &accepted, !found.is_empty())?;
        let tested = asked.iter().zip(&conclusion.results).filter(|(case, (result, _))| {
            case.is_named || found.iter().any(|filter| falls_under(filter, result, &conclusion))
        });
        let has_test: HashSet<_> = tested.map(|(case, _)| case.id.to_owned()).collect();
        conclusion.results.retain(|(result, _)| file_test.is_some() || has_test.contains(&result.id));
        if let (Acceptance::KnownFailures(path), true) = (&self.acceptance, options.write_known_failures) {
            let results = conclusion.results.into_iter().map(|(result, _)| result).collect();
            return write_known_failures(&mut runner, results, &library, path, options);
        }

        let tested = conclusion.results.iter().filter(|(result, _)| has_test.contains(&result.id));
        let mut tests: Vec<_> =
            tested.map(|case| (case.0.name(), ending(case, &conclusion, &library, file_test))).collect();
        if tests.is_empty() {
            tests.extend(found.iter().map(|filter| (format!("{filter}::no-case-fails-so"), Ending::Passed)));
        }
        if !options.reports_each_test() && !conclusion.results.is_empty() {
            // Without insta's diff, only the cases can say what has changed.
            let all = options.all || matches!(accepted, Accepted::Snapshot(_)) && file_test.is_none();
            say(&format!("\n{}{}", conclusion.text(&library, all), self.advice(&conclusion)), options);
        }
        let mut others: Vec<_> = file_test
            .map(|name| (name.to_owned(), self.judge_file(&accepted, &conclusion, &library, options)))
            .into_iter()
            .collect();
        let known = if let Accepted::Failures(known) = &accepted { known.clone() } else { KnownFailures::default() };
        others.extend(self.extras.into_iter().map(|(name, run)| (name, run(runner.adapter(), &known, &library))));
        runner.adapter().finish()?;
        for (name, result) in others {
            if let (Err(why), false) = (&result, options.reports_each_test()) {
                say(&format!("FAIL {name}\n{why}"), options);
            }
            tests.push((name, result.into()));
        }
        Ok(report(tests, options, started.elapsed()))
    }

    /// cargo-nextest starts a process for each case, which needs only that case's file.
    fn library(&self, options: &Options) -> Result<Library> {
        let only = match &options.filters[..] {
            [name] if options.exact && !options.write_known_failures => name.split_once("::").map(|(topic, _)| topic),
            _ => None,
        };
        only.and_then(Library::of_topic).unwrap_or_else(|| Library::embedded().clone()).with(&self.own_cases)
    }

    fn judge_file(
        &self,
        accepted: &Accepted,
        conclusion: &Conclusion,
        library: &Library,
        options: &Options,
    ) -> Result<(), String> {
        let verdict = match (&self.acceptance, accepted) {
            (Acceptance::Snapshot(path, assert), Accepted::Snapshot(old)) => {
                let new = old.updated(&conclusion.about, conclusion.results.iter().map(|(result, _)| result), library);
                assert(path, &new.to_string())
            }
            (Acceptance::KnownFailures(path), Accepted::Failures(known)) => {
                known.check_ids(library, path).map_err(|error| error.to_string())?;
                let is_unchanged = !options.exact || conclusion.red().next().is_none();
                is_unchanged.then_some(()).ok_or("The known failures have changed.".into())
            }
            _ => Ok(()),
        };
        let text = || if options.reports_each_test() { conclusion.text(library, options.all) } else { String::new() };
        verdict.map_err(|why| text() + &why)
    }

    fn advice(&self, conclusion: &Conclusion) -> String {
        // Cargo names a test binary `TARGET-HASH`.
        let binary = std::env::args().next().unwrap_or_default();
        let stem = Path::new(&binary).file_stem().unwrap_or_default().to_string_lossy();
        let run = format!("cargo test --test {} --", stem.rsplit_once('-').map_or(&*stem, |(target, _)| target));
        let accept = match self.acceptance {
            Acceptance::KnownFailures(_) => format!("{run} --write-known-failures"),
            Acceptance::Snapshot(..) => "cargo insta review".into(),
        };
        let advice = format!("To see the cases of a fault: {run} --all ID\nTo accept for now:           {accept}\n");
        conclusion.red().next().map(|_| advice).unwrap_or_default()
    }
}

fn write_known_failures(
    runner: &mut Runner,
    mut results: Vec<CaseResult>,
    library: &Library,
    path: &Path,
    options: &Options,
) -> Result<bool> {
    runner.name_causes(library, &mut results)?;
    runner.adapter().finish()?;
    say(&show::written(&KnownFailures::accept(&results, library, path)?, library, path), options);
    Ok(true)
}

fn ending(
    case: &(CaseResult, Standing),
    conclusion: &Conclusion,
    library: &Library,
    file_test: Option<&str>,
) -> Ending {
    match (case, case.0.skipped.first()) {
        // insta decides, so that `cargo insta test` can collect a new snapshot.
        ((_, standing), _) if standing.is_red() && file_test == Some(SNAPSHOT) => {
            Ending::Ignored("see the snapshot".into())
        }
        ((_, standing), _) if standing.is_red() => Ending::Failed(conclusion.message(case, library)),
        ((_, Standing::Known), _) => Ending::Ignored("known failure".into()),
        ((result, _), Some((_, why))) if result.status == Status::Skipped => Ending::Ignored(brief(why, 200)),
        _ => Ending::Passed,
    }
}
