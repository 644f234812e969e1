//! Findings on disk.

mod common;

use common::{faulty, files, new_faults, parser, semicolon_rules_dropped};
use robots_conformance::cases::Clause;
use robots_conformance::files::{Document, to_yaml, yaml_files};
use robots_conformance::{Adapter, Query};
use robots_differential::campaign::{Batch, Campaign};
use robots_differential::findings::Corpus;
use robots_differential::{Clock, Examiner, Knowledge};
use robots_reference::{Dialect, Robots, Switch};
use serde_json::Value;
use std::path::{Path, PathBuf};

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0")
}

#[test]
fn findings_of_0_1_0_load_whole() {
    let paths = yaml_files(&fixtures()).unwrap();
    assert!(paths.len() >= 10);
    for path in paths {
        let [finding] = &Corpus::open(&path).unwrap().findings[..] else { panic!("{path:?}") };
        let written: Value = Document::new("", to_yaml(finding).unwrap()).unwrap().parse().unwrap();
        assert_eq!(written, Document::open(&path).unwrap().parse::<Value>().unwrap(), "{path:?}");
        assert!(finding.pasteable().unwrap().contains("checks:"));
    }
}

#[test]
fn a_witness_that_another_release_shrank_still_covers_its_fault() {
    let mut accepted = new_faults(faulty(&[semicolon_rules_dropped]), &[], 1);
    accepted.iter_mut().for_each(|finding| finding.exact = false);
    for witness in accepted.iter_mut().flat_map(|finding| &mut finding.witnesses) {
        let mut query = witness.query().unwrap().clone();
        query.robots.extend(b"# a comment\n");
        witness.request = query.request().into_owned();
    }
    assert_eq!(files(&new_faults(faulty(&[semicolon_rules_dropped]), &accepted, 1)), [""; 0]);
}

#[test]
fn a_parsers_accepted_findings_share_one_file_and_lose_nothing() {
    let adapter = parser(Dialect::RFC9309.with(Switch::BomKept), &[semicolon_rules_dropped]);
    let (folder, found) = (tempfile::tempdir().unwrap(), new_faults(adapter.clone(), &[], 1));
    found.iter().for_each(|finding| Corpus::accept(folder.path(), adapter.about(), [finding, finding]).unwrap());
    assert_eq!(yaml_files(folder.path()).unwrap(), [folder.path().join("mine.yaml")]);
    let stored = Corpus::open(folder.path()).unwrap();
    let without_cause: Vec<_> = found.into_iter().filter(|finding| finding.cause.is_none()).collect();
    let sorted = |findings: &[_]| files(findings).into_iter().collect::<std::collections::BTreeSet<_>>();
    assert_eq!(
        (sorted(&stored.findings), files(&stored.findings).len()),
        (sorted(&without_cause), files(&without_cause).len())
    );
}

#[test]
fn a_fault_stays_accepted_under_the_id_of_a_retired_cause() {
    let new_faults = |causes: &str| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.yaml"), format!("version: 2\nparser: mine\ncauses: [{causes}]")).unwrap();
        let corpus = Corpus::open(folder.path()).unwrap();
        let adapter = Adapter::from_fn("mine", |robots, agent, url| {
            Robots::parse(robots, agent).allows(url) || !url.is_ascii() && robots.contains(&b'$')
        });
        let knowledge = Knowledge { corpus: Some(&corpus), failures: None };
        let mut campaign = Campaign::alone(Examiner::new(adapter, knowledge, &Clock::default()).unwrap());
        let query = Query::on_paths("User-agent: *\nDisallow: /*.php$\n", &["/é.php"]);
        let (ledger, _) = campaign.run([Batch::Saved(vec![query.request().into_owned()])].into_iter(), |_, _| {});
        campaign.review(&ledger)[0].new_faults().count()
    };
    assert_eq!((new_faults(""), new_faults("anchor-misses-non-ascii")), (1, 0));
    assert_eq!(Clause::named("anchor-misses-non-ascii").unwrap().id, "2.2.3-dollar");
}
