use crate::options::{Findings, Format};
use crate::output::{self, Progress};
use crate::parsers::Choice;
use clap::Args;
use robots_conformance::Result;
use robots_conformance::show::{self, count};
use robots_differential::{Clock, Reviewed};
use robots_survey::{Shard, Sources};
use std::path::PathBuf;

#[derive(Args)]
#[command(after_help = "\
Exits 1 if a fault has neither a cause nor a known finding, or if part of the input could not be read.

Examples:
  robots-conformance survey files/ --parser robotxt --parser protego
  robots-conformance survey crawl/*.warc.gz --built-in --shard 1/2 --format json > 1.json")]
pub struct SurveyCommand {
    /// Files, folders, and tar or WARC archives; any file may be gzipped
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// Do only this part of the work, such as 2/8; `merge` adds the parts up
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    parsers: Choice,
    #[command(flatten)]
    findings: Findings,
}

impl SurveyCommand {
    pub fn run(self) -> Result<bool> {
        let mut sources = Sources::open(&self.paths, self.shard)?;
        let mut campaign = self.findings.campaign(&self.parsers, false, Clock::default())?;
        let progress = Progress::new();
        let (ledger, ended) = campaign.run(sources.batches(), |ledger, _| {
            progress.show(|| format!("{} files, {} answers compared", ledger.inputs, ledger.compared()))
        });
        drop(progress);

        let reviews = campaign.review(&ledger);
        let survey = robots_survey::Survey::new(
            &ledger,
            &mut campaign.examiners,
            &reviews,
            sources.passed_over,
            sources.part,
            ended.is_ok(),
        );
        print(&survey, Some(ledger.own_share()), self.format)?;
        let is_unexplained = |one: &&Reviewed| one.finding.cause.is_none() && !one.is_known;
        for review in reviews.iter().filter(|_| self.format == Format::Text) {
            for fault in review.findings.iter().filter(is_unexplained).filter_map(|one| one.fault.as_ref()) {
                let (heading, label) = (show::heading(fault), review.about.label());
                output::print(&format!("\nNEW FAULT {heading} of {label}\n{}", show::fault(fault, review.language)))?;
            }
        }
        let unexplained: Vec<_> = reviews.iter().flat_map(|review| &review.findings).filter(is_unexplained).collect();
        unexplained.iter().try_for_each(|reviewed| reviewed.finding.save(&self.findings.out).map(drop))?;
        if !unexplained.is_empty() {
            output::note(&format!(
                "Saved {} in {}.",
                count(unexplained.len(), "unexplained finding"),
                self.findings.out.display()
            ));
        }
        ended?;
        survey.verdict().map(|()| true)
    }
}

pub(super) fn print(survey: &robots_survey::Survey, own_share: Option<f64>, format: Format) -> Result<()> {
    survey.warnings().iter().for_each(|problem| output::note(&format!("warning: {problem}")));
    if format == Format::Text {
        return output::print(&robots_report::survey::text(survey));
    }
    let mut document = serde_json::json!(survey);
    document["own_share"] = own_share.into();
    output::print_json(&document)
}
