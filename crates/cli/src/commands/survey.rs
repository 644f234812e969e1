use crate::options::{Findings, token};
use crate::output::{self, Progress};
use crate::parsers::Choice;
use clap::{Args, ValueEnum};
use robots_conformance::Result;
use robots_conformance::fault::Fault;
use robots_conformance::literal::Language;
use robots_conformance::show::{self, count};
use robots_differential::{Clock, Reviewed};
use robots_survey::{Compared, Counter, Questions, Shard, Sources, Survey};
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    /// The list of changes, or of files
    Csv,
}

#[derive(Args)]
#[command(after_help = "\
Exits 1 for a regression or, without a baseline, for a fault that has neither a cause nor a known finding;
and if part of the input could not be read.

Examples:
  robots-conformance survey files/ --parser robotxt --parser protego
  robots-conformance survey files/ --parser robotxt --list wrong
  robots-conformance survey files/ --parser robotxt --baseline 'robots-conformance serve protego' --agent mybot --urls urls.txt
  robots-conformance survey crawl/*.warc.gz --built-in --shard 1/2 --format json > 1.json")]
pub struct SurveyCommand {
    /// Files, folders, and tar or WARC archives; any file may be gzipped
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// List every verdict that differs from this adapter's; `robots-conformance serve NAME` is one
    #[arg(long, value_name = "'CMD ARGS'", conflicts_with_all = ["corpus", "known_failures"])]
    baseline: Option<String>,
    /// Your crawler's product token, or its whole User-Agent header; repeatable [default: derived from each file]
    #[arg(long = "agent", value_name = "TOKEN")]
    agents: Vec<String>,
    /// Paths or URLs, one to a line; a URL is asked of its own site's file [default: derived from each file]
    #[arg(long, value_name = "FILE")]
    urls: Option<PathBuf>,
    /// List the files behind a figure: all, wrong, unusual, open or an id; with a baseline also fetched, blocked or mended
    #[arg(long, value_name = "FIGURE")]
    list: Option<String>,
    /// Where the files came from, for the report to say [default: the last part of each path]
    #[arg(long, value_name = "TEXT")]
    source: Option<String>,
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
        let agents = self.agents.iter().map(|agent| token(agent)).collect::<Result<_>>()?;
        let questions = Questions::new(agents, self.urls.as_deref())?;
        let mut sources = Sources::open(&self.paths, self.shard)?;
        sources.questions = questions;
        if let Some(source) = &self.source {
            sources.names = [source.clone()].into();
        }
        let survey = match &self.baseline {
            Some(baseline) => self.against_baseline(sources, baseline)?,
            None => self.against_reference(sources)?,
        };
        survey.verdict().map(|()| true)
    }

    fn against_baseline(&self, sources: Sources, baseline: &str) -> Result<Survey> {
        let (parser, baseline) = (self.parsers.only()?, self.parsers.start_command(baseline)?);
        let sides = [("MENDED", &baseline), ("REGRESSION", &parser)];
        let sides = sides.map(|(word, adapter)| (word, adapter.about().label(), Language::of(adapter)));
        let progress = Progress::new();
        let show = |files, changes| progress.show(|| format!("{files} files, {}", count(changes, "change")));
        let Compared { survey, faults, ended } =
            robots_survey::against(parser, baseline, sources, self.parsers.jobs(), show)?;
        drop(progress);

        print(&survey, None, self.format, self.list.as_deref())?;
        for ((word, label, language), faults) in sides.iter().zip(&faults) {
            faults.iter().try_for_each(|fault| self.print_fault(word, fault, label, *language))?;
        }
        ended.map(|()| survey)
    }

    fn against_reference(&self, mut sources: Sources) -> Result<Survey> {
        let mut campaign = self.findings.campaign(&self.parsers, false, Clock::default())?;
        let mut counter = Counter::listing(self.list.clone().or((self.format == Format::Csv).then(|| "all".into())));
        let progress = Progress::new();
        let (mut ledger, ended) = campaign.run(sources.batches(), |ledger, _| {
            counter.take(ledger);
            progress.show(|| format!("{} files, {} answers compared", ledger.inputs, ledger.compared()))
        });
        drop(progress);

        let reviews = campaign.review(&ledger);
        let survey = counter.survey(&mut ledger, &mut campaign.examiners, &reviews, sources, ended.is_ok());
        print(&survey, Some(ledger.own_share()), self.format, None)?;
        let is_unexplained = |one: &&Reviewed| one.finding.cause.is_none() && !one.is_known;
        for review in &reviews {
            for fault in review.findings.iter().filter(is_unexplained).filter_map(|one| one.fault.as_ref()) {
                self.print_fault("NEW FAULT", fault, &review.about.label(), review.language)?;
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
        ended.map(|()| survey)
    }

    fn print_fault(&self, word: &str, fault: &Fault, label: &str, language: Language) -> Result<()> {
        if self.format != Format::Text {
            return Ok(());
        }
        output::print(&format!("\n{word} {} of {label}\n{}", show::heading(fault), show::fault(fault, language)))
    }
}

/// Prints `survey`. As text or CSV, only the changes behind `figure` are listed.
pub(super) fn print(survey: &Survey, own_share: Option<f64>, format: Format, figure: Option<&str>) -> Result<()> {
    #[derive(serde::Serialize)]
    struct Document<'a> {
        #[serde(flatten)]
        survey: &'a Survey,
        own_share: Option<f64>,
    }
    survey.warnings().iter().for_each(|problem| output::note(&format!("warning: {problem}")));
    if let Some(figure) =
        figure.filter(|figure| survey.baseline.is_some() && !survey.all_changes().any(|one| one.is_behind(figure)))
    {
        output::note(&format!("No change is behind `{figure}`."));
    }
    let mut pieces = match format {
        Format::Json => return output::print_json(&Document { survey, own_share }),
        Format::Text => robots_report::survey::text(survey, figure),
        Format::Csv => robots_report::survey::csv(survey, figure),
    };
    pieces.try_for_each(|piece| output::print(&piece))
}
