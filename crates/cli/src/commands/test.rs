use crate::crawlers::Crawlers;
use crate::options::{Cases, known_failures};
use crate::output::{self, BAD, Progress};
use crate::parsers::Choice;
use clap::{Args, ValueEnum};
use robots_conformance::cases::Library;
use robots_conformance::conclusion::{Accepted, Conclusion};
use robots_conformance::files::write_atomically;
use robots_conformance::known::{KnownFailures, Standing};
use robots_conformance::results::{CaseResult, ParserResult, Results};
use robots_conformance::snapshot::Snapshot;
use robots_conformance::{About, Error, Result, Runner, show};
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(Args)]
#[command(after_help = "\
Examples:
  robots-conformance test --parser robotstxt --topic wildcards
  robots-conformance test --command 'python3 adapter.py' --level must
  robots-conformance test --command 'node adapter.js' --write-known-failures
  robots-conformance test --crawler 'wget -q -r {url}' --agent Wget
  robots-conformance test --parser protego --format json > results.json")]
pub struct Test {
    /// How to print the results
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: TestFormat,
    /// Show every failing case, and not just one example of each fault
    #[arg(long)]
    all: bool,
    /// Print the selected cases' names, and run nothing
    #[arg(long, conflicts_with = "write_known_failures")]
    list: bool,
    /// The accepted failures [default: NAME.known-failures.yaml, if it exists]
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,
    /// Accept this run's failures, keeping the reasons already in the file
    #[arg(long)]
    write_known_failures: bool,
    /// Hold the parser's wrong answers and open choices against this file, in place of known failures
    #[arg(long, value_name = "FILE", conflicts_with_all = ["known_failures", "write_known_failures"])]
    snapshot: Option<PathBuf>,
    /// Accept this run's answers into the snapshot
    #[arg(long, requires = "snapshot", conflicts_with = "list")]
    write_snapshot: bool,
    #[command(flatten)]
    parser: Choice,
    #[command(flatten)]
    crawler: Crawlers,
    #[command(flatten)]
    cases: Cases,
}

#[derive(Clone, Copy, ValueEnum)]
enum TestFormat {
    Text,
    Json,
    Junit,
}

impl Test {
    pub fn run(self) -> Result<bool> {
        let library = self.cases.library()?;
        let ids = self.cases.ids(&library)?;
        if self.list {
            let names =
                library.entries().filter(|(_, id)| ids.contains(id)).map(|(topic, id)| format!("{topic}::{id}\n"));
            return output::print(&names.collect::<String>()).map(|()| true);
        }
        let mut runner = Runner::new(self.crawler.only(&self.parser)?, self.cases.level)?;
        let about = runner.about().clone();
        let (mut accepted, path) = self.accepted(&about)?;

        let progress = Progress::new();
        progress.show(|| about.label());
        let show = |id: &str| progress.show(|| format!("{}: {id}", about.label()));
        let mut results = runner.run_all(&library, &ids, self.parser.jobs(), &show)?;
        if results.iter().all(|result| result.judged.is_empty() && !accepted.standing(result, &library).is_red()) {
            let why = results.iter().find_map(|result| result.skipped.first()).map_or("", |(_, why)| why);
            return Err(Error::Setup(format!("none of the selected cases could be asked of {}: {why}", about.label())));
        }
        let mut snapshot_diff = String::new();
        match &mut accepted {
            Accepted::Failures(known) if self.write_known_failures => {
                runner.name_causes(&library, &mut results)?;
                runner.adapter().finish()?;
                *known = KnownFailures::accept(&results, &library, &path)?;
                output::note(&show::written(known, &library, &path));
            }
            Accepted::Snapshot(old) if self.write_snapshot => {
                runner.adapter().finish()?;
                *old = old.updated(&about, &results, &library);
                write_atomically(&path, old.to_string())?;
                output::note(&format!("Wrote {}.", path.display()));
            }
            Accepted::Snapshot(old) => snapshot_diff = old.diff(&old.updated(&about, &results, &library)),
            Accepted::Failures(_) => {}
        }
        let explains_all = matches!(self.format, TestFormat::Json);
        let conclusion = progress.during("explaining the failures", || {
            Conclusion::new(&mut runner, &library, results, &accepted, explains_all)
        })?;
        drop(progress);
        match self.format {
            TestFormat::Text => output::print(&self.text(&conclusion, &library, &snapshot_diff, &path))?,
            TestFormat::Json => output::print_json(&json(&conclusion, &library, &snapshot_diff))?,
            TestFormat::Junit => output::print(&robots_report::junit::xml(&conclusion, &library)?)?,
        }
        if let (Accepted::Failures(known), false) = (&accepted, self.write_known_failures) {
            known.check_ids(&library, &path)?;
        }
        Ok(conclusion.red().next().is_none() && snapshot_diff.is_empty())
    }

    fn accepted(&self, about: &About) -> Result<(Accepted, PathBuf)> {
        match (&self.snapshot, &self.known_failures) {
            (Some(path), _) => Ok((Accepted::Snapshot(Snapshot::open(path, self.cases.level)?), path.clone())),
            (_, Some(path)) if self.write_known_failures => {
                Ok((Accepted::Failures(KnownFailures::open(path)?), path.clone()))
            }
            (_, named) => {
                known_failures(named.as_deref(), &about.name).map(|(known, path)| (Accepted::Failures(known), path))
            }
        }
    }

    fn text(&self, conclusion: &Conclusion, library: &Library, snapshot_diff: &str, path: &Path) -> String {
        let mut out = String::new();
        if !snapshot_diff.is_empty() && path.exists() {
            out = format!("The answers have changed (- snapshot, + now):\n{snapshot_diff}\n");
        }
        for line in conclusion.text(library, self.all).split_inclusive('\n') {
            out += &match line.split_once(' ') {
                Some((word @ ("FAIL" | "FAULT"), rest)) => format!("{BAD}{word}{BAD:#} {rest}"),
                _ => line.into(),
            };
        }
        if conclusion.red().next().is_some() || !snapshot_diff.is_empty() {
            let flag = if self.snapshot.is_some() { "--write-snapshot" } else { "--write-known-failures" };
            out +=
                &format!("To see one case, add --case ID; to see all, --all. To accept these for now, add {flag}.\n");
        }
        out
    }
}

/// The saved-results format, and what makes this run red.
fn json(conclusion: &Conclusion, library: &Library, snapshot_diff: &str) -> serde_json::Value {
    let Conclusion { about, results, faults, .. } = conclusion;
    let cases = results.iter().map(|(result, _)| result.clone()).collect();
    let parser = ParserResult { about: about.clone(), skipped: None, cases, faults: faults.clone() };
    let mut document = json!(Results { parsers: vec![parser], ..Results::default() });
    let problem = |case @ (result, standing): &(CaseResult, Standing)| {
        let mut problem = json!(standing);
        (problem["id"], problem["message"]) = (json!(result.id), json!(conclusion.message(case, library)));
        problem
    };
    document["problems"] = conclusion.red().map(problem).collect();
    let known = results.iter().filter(|(_, standing)| *standing == Standing::Known);
    document["known"] = known.map(|(result, _)| result.id.as_str()).collect();
    (document["summary"], document["snapshot_diff"]) = (conclusion.summary().into(), snapshot_diff.into());
    document
}
