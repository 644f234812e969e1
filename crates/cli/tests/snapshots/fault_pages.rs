//! Explains one parser's failing cases and accepted findings together, for `reports/faults/`.

use crate::{LIBRARY, root};
use libtest_mimic::Failed;
use robots_adapters::{Bundled, BundledCrawler};
use robots_conformance::explain::Failure;
use robots_conformance::fault::Fault;
use robots_conformance::files::Document;
use robots_conformance::results::CaseResult;
use robots_conformance::{About, Answer, Result, Runner};
use robots_differential::findings::{Finding, Got, Kind, Witness};
use robots_report::faults::{Calls, FaultPage, Reproduction};
use std::collections::BTreeMap;

const CALLS: &str = "crates/adapters/snippets.yaml";
const UPSTREAM: &str = "reports/upstream.yaml";

fn upstream() -> Result<BTreeMap<String, BTreeMap<String, String>>> {
    Document::open(&root().join(UPSTREAM))?.parse()
}

/// Hangs are left out, since they depend on the machine.
pub fn page(runner: &mut Runner, results: &[CaseResult], findings: &[Finding]) -> Result<String, Failed> {
    let about = runner.about().clone();
    let witnesses = findings.iter().filter(|finding| finding.kind == Kind::Fault).flat_map(|one| &one.witnesses);
    let mut others = Vec::new();
    for witness in witnesses.filter(|witness| witness.got != Got::TimedOut) {
        let given = Witness { request: about.given(&witness.request).into_owned(), ..witness.clone() };
        others.push(Failure::of(given.sample(runner.adapter(), &witness.got)?));
    }
    let mut faults = runner.explain(&LIBRARY, results, others)?;
    faults.retain(|fault| fault.example.got != Answer::TimedOut);

    let calls: Vec<Calls> = Document::open(&root().join(CALLS))?.parse()?;
    let calls = calls.iter().find(|calls| calls.parsers.contains(&about.name));
    let calls = calls.ok_or(format!("add {} to {CALLS}", about.name))?;
    markdown(&about, Reproduction::Calls(calls), &faults)
}

pub fn markdown(about: &About, reproduction: Reproduction<'_>, faults: &[Fault]) -> Result<String, Failed> {
    let upstream = &upstream()?.remove(&about.name).unwrap_or_default();
    Ok(FaultPage { about, reproduction, library: &LIBRARY, upstream }.markdown(faults)?)
}

pub fn upstream_links_are_of_parsers() -> Result<(), Failed> {
    let is_unknown = |name: &String| Bundled::ALL.iter().all(|parser| parser.is_reference() || parser.name != name);
    match upstream()?.into_keys().find(|name| is_unknown(name) && BundledCrawler::named(name).is_none()) {
        Some(name) => Err(format!("{UPSTREAM}: `{name}` has no page of faults; rename or delete it").into()),
        None => Ok(()),
    }
}
