//! Holds `reports/` and the generated pages to what the parsers answer now. `scripts/accept`
//! rewrites them.

#[path = "../common/mod.rs"]
mod common;
mod crawlers;
mod fault_pages;
mod google;

use common::{COMMAND, root};
use libtest_mimic::{Arguments, Completion, Failed, Trial};
use robots_adapters::{Bundled, BundledCrawler, default_home};
use robots_conformance::cases::Library;
use robots_conformance::files::{all_files, safe_name, write_atomically};
use robots_conformance::process::{Launch, Limits};
use robots_conformance::results::CaseResult;
use robots_conformance::snapshot::Snapshot;
use robots_conformance::{About, Adapter, Level, Runner};
use robots_differential::campaign::{Batch, Campaign};
use robots_differential::findings::{Corpus, Finding, Got};
use robots_differential::{Clock, Examiner, Knowledge};
use robots_report::{export, manual, snapshot};
use std::path::Path;
use std::sync::LazyLock;

/// Ample for a debug build on a busy machine.
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(60);

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(&[""; 0]).unwrap());
static CORPUS: LazyLock<Corpus> = LazyLock::new(|| Corpus::open(&root().join("corpus/findings")).unwrap());

fn is_accepting() -> bool {
    std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always")
}

/// A parser that is missing here is skipped by name; where all are required, that fails.
fn skip(why: String) -> Result<Completion, Failed> {
    let is_required =
        std::env::var("ROBOTS_CONFORMANCE_REQUIRE_ALL").is_ok_and(|value| !["", "0"].contains(&value.as_str()));
    if is_required { Err(why.into()) } else { Ok(Completion::ignored_with(why)) }
}

fn start(name: &str) -> Result<Adapter, String> {
    let parser = Bundled::named(name).unwrap();
    let launch = if parser.is_built_in() {
        Ok(Launch::new(name, COMMAND, ["serve", name]))
    } else {
        parser.launch(&default_home())
    };
    launch
        .and_then(|launch| Adapter::start(launch, Limits { timeout: PATIENCE, ..Limits::default() }))
        .map_err(|_| format!("skipped {name}: {}", parser.remedy()))
}

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ snapshot_path => root().join("reports/parsers"), prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

fn assert_page(name: &str, text: &str) -> Result<(), Failed> {
    if is_accepting() {
        write_atomically(&root().join(name), text)?;
    }
    let is_current = std::fs::read_to_string(root().join(name)).is_ok_and(|old| old == text);
    if is_current { Ok(()) } else { Err(format!("{name} is stale; run scripts/accept").into()) }
}

/// A snapshot belongs to one version of a parser, on one runtime where that matters.
fn identity(about: &About) -> String {
    let runtime = about.runtime.iter().map(|runtime| format!("+{}", safe_name(runtime)));
    format!("{}@{}{}", safe_name(&about.name), about.version, runtime.collect::<String>())
}

fn parser_trial(name: &str) -> Result<Completion, Failed> {
    let mut runner = match start(name) {
        Ok(worker) => Runner::new(worker, None)?,
        Err(why) => return skip(why),
    };
    let identity = identity(runner.about());
    let is_pinned = Bundled::named(name)?.is_built_in();
    if !is_pinned && !is_accepting() && !root().join(format!("reports/parsers/{identity}.snap")).exists() {
        return skip(format!("no snapshot of {identity}; scripts/accept would write one"));
    }
    // What a case on cost shows depends on the build.
    let ids = LIBRARY.entries().map(|(_, id)| id).filter(|id| LIBRARY.get(id).is_none_or(|case| !case.cost));
    let results = ids.map(|id| runner.run(&LIBRARY, id)).collect::<Result<Vec<CaseResult>, _>>()?;
    if name == "google" {
        google::assert_answers_are_noted(&results);
    }
    let findings = findings(runner.adapter().clone())?;
    assert_snapshot(
        &identity,
        &(Snapshot::of(runner.about(), &results, &LIBRARY).to_string() + &snapshot::findings(&findings)),
    );
    assert_page(
        &format!("reports/faults/{}.md", safe_name(name)),
        &fault_pages::page(&mut runner, &results, &findings)?,
    )?;
    Ok(Completion::Completed)
}

/// The parser's accepted findings, each of which must still show. A cause is shown by its probe.
fn findings(adapter: Adapter) -> Result<Vec<Finding>, Failed> {
    let name = adapter.about().name.clone();
    let mut examiner = Examiner::new(adapter, Knowledge { corpus: Some(&CORPUS), failures: None }, &Clock::default())?;
    let mut findings: Vec<_> = CORPUS.findings.iter().filter(|finding| finding.parser == name).cloned().collect();
    // Whether a slow parser outlasts the timeout depends on the machine, so hangs are not replayed.
    for (finding, witness) in
        findings.iter().flat_map(|finding| finding.witnesses.iter().map(move |witness| (finding, witness)))
    {
        if witness.got != Got::TimedOut && Got::from(&examiner.outcome_now(witness)?) != witness.got {
            return Err(format!(
                "{} no longer shows on {}; delete that from corpus/findings",
                finding.id,
                witness.input()
            )
            .into());
        }
    }
    let mut campaign = Campaign::alone(examiner);
    let (ledger, ended) = campaign.run([Batch::Probes].into_iter(), |_, _| {});
    ended?;
    let probed = campaign.review(&ledger).remove(0).findings;
    for (_, cause) in CORPUS.causes.iter().filter(|(parser, _)| *parser == name) {
        let shown = probed.iter().find(|one| one.is_known && one.finding.id == *cause);
        findings.push(shown.ok_or(format!("{cause} no longer shows; delete it from corpus/findings"))?.finding.clone());
    }
    Ok(findings)
}

fn pages_are_current() -> Result<(), Failed> {
    assert_page("docs/clauses.md", &manual::clauses(&LIBRARY))?;
    assert_page("docs/open-questions.md", &manual::open_questions(&LIBRARY))?;
    let cases = LIBRARY.entries().filter_map(|(_, id)| LIBRARY.get(id));
    assert_page("cases/json/cases.json", &export::compact(cases, Level::Open))?;
    assert_page("docs/causes.md", &manual::causes())
}

fn nothing_is_unreferenced() -> Result<(), Failed> {
    let is_a_parsers = |file: &Path| {
        let stem = file.file_stem().unwrap().to_string_lossy();
        let is_its = |parser: &Bundled| {
            stem == safe_name(parser.name)
                || parser.adapter().map_or_else(
                    || stem.starts_with(&format!("{}@", safe_name(parser.name))),
                    |adapter| stem == identity(adapter.about()),
                )
        };
        Bundled::ALL.iter().any(is_its) || stem.split('@').next().and_then(BundledCrawler::named).is_some()
    };
    for folder in ["reports/parsers", "reports/faults", "corpus/findings"] {
        let files = all_files(&root().join(folder))?.into_iter();
        for file in files.filter(|file| file.extension().is_some_and(|ending| ending != "new") && !is_a_parsers(file)) {
            assert!(
                is_accepting() && folder.starts_with("reports"),
                "{} belongs to no parser; delete it",
                file.display()
            );
            std::fs::remove_file(file)?;
        }
    }
    Ok(())
}

fn versions_are_those_of_the_lock_file() -> Result<(), Failed> {
    let lock = std::fs::read_to_string(root().join("Cargo.lock"))?;
    for adapter in Bundled::built_in() {
        let About { name, version, .. } = adapter.about();
        assert!(
            lock.contains(&format!("name = \"{}\"\nversion = \"{version}\"", name.trim_end_matches("-matcher"))),
            "{name} is not at {version}"
        );
    }
    Ok(())
}

fn main() {
    let parsers = Bundled::ALL.iter().filter(|parser| !parser.is_reference());
    let mut trials: Vec<_> = parsers
        .map(|parser| Trial::ignorable_test(format!("parser::{}", parser.name), || parser_trial(parser.name)))
        .collect();
    trials.extend(crawlers::trials());
    trials.push(Trial::ignorable_test("google-dialect-answers-as-google", google::dialect_trial));
    trials.push(Trial::test("generated-pages-are-current", pages_are_current));
    trials.push(Trial::test("nothing-is-unreferenced", nothing_is_unreferenced));
    trials.push(Trial::test("upstream-links-are-of-parsers", fault_pages::upstream_links_are_of_parsers));
    trials.push(Trial::test("versions-are-those-of-the-lock-file", versions_are_those_of_the_lock_file));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
