//! The snapshots and the faults of the bundled crawlers.

use crate::{LIBRARY, assert_page, assert_snapshot, fault_pages, identity, is_accepting, root, skip};
use libtest_mimic::{Completion, Failed, Trial};
use robots_adapters::{BundledCrawler, default_home};
use robots_conformance::Runner;
use robots_conformance::snapshot::Snapshot;
use robots_report::faults::Reproduction;

/// The others take minutes, and run with `--include-ignored` or to be accepted.
const QUICK: [&str; 2] = ["wget", "scrapy"];

pub fn trials() -> impl Iterator<Item = Trial> {
    BundledCrawler::ALL.iter().map(|bundled| {
        let is_slow = !QUICK.contains(&bundled.name) && !is_accepting();
        Trial::ignorable_test(format!("crawler::{}", bundled.name), || trial(bundled)).with_ignored_flag(is_slow)
    })
}

fn trial(bundled: &BundledCrawler) -> Result<Completion, Failed> {
    let crawler = match bundled.crawler(&default_home()) {
        Ok(crawler) => crawler,
        Err(why) => return skip(why.to_string()),
    };
    let identity = identity(&crawler.about);
    if !is_accepting() && !root().join(format!("reports/parsers/{identity}.snap")).exists() {
        return skip(format!("no snapshot of {identity}; scripts/accept would write one"));
    }
    let mut runner = Runner::new(crawler.start()?, None)?;
    let ids: Vec<_> = LIBRARY.entries().map(|(_, id)| id).collect();
    let results = runner.run_all(&LIBRARY, &ids, 1, &|_| {})?;
    assert_snapshot(&identity, &Snapshot::of(runner.about(), &results, &LIBRARY).to_string());
    // Experiments are tried only once, so a busy machine could change the page where it changes no answer.
    if is_accepting() {
        let faults = runner.explain(&LIBRARY, &results, Vec::new())?;
        let page = fault_pages::markdown(runner.about(), Reproduction::Crawl(&bundled.options()), &faults)?;
        assert_page(&format!("reports/faults/{}.md", bundled.name), &page)?;
    }
    Ok(Completion::Completed)
}
