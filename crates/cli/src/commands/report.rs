mod folder;

use crate::crawlers::Crawlers;
use crate::options::{Cases, Format};
use crate::output::{self, Progress};
use crate::parsers::{Choice, Skipped, make_names_unique};
use clap::Args;
use folder::Folder;
use robots_adapters::{Bundled, BundledCrawler};
use robots_conformance::files::write_atomically;
use robots_conformance::literal::Language;
use robots_conformance::process::in_parallel;
use robots_conformance::results::{ParserResult, Results, Status};
use robots_conformance::{About, Adapter, Error, Feature, Result, Runner, speed};
use robots_report::{badge, html, scoreboard};
use robots_survey::Survey;
use std::collections::HashMap;
use std::path::PathBuf;

#[derive(Args)]
#[command(after_help = "\
Writes index.html, scoreboard.md, results.json and badges/NAME.svg, and replaces no file that it did not write.

Examples:
  robots-conformance report
  robots-conformance report --survey survey.json --out site
  robots-conformance report --parser robotxt --command 'python3 adapter.py'
  robots-conformance report --crawler wget --crawler 'python3 crawl.py {urls} {agent}'")]
pub struct Report {
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "robots-report")]
    out: PathBuf,
    /// A saved survey, which gives each parser and fault its share of real files
    #[arg(long, value_name = "FILE")]
    survey: Option<PathBuf>,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    parsers: Choice,
    #[command(flatten)]
    crawlers: Crawlers,
    #[command(flatten)]
    cases: Cases,
}

impl Report {
    pub fn run(self) -> Result<bool> {
        let library = self.cases.library()?;
        let ids = self.cases.ids(&library)?;
        let survey = self.survey.as_deref().map(Survey::open).transpose()?;
        if let Some(survey) = &survey {
            if survey.baseline.is_some() {
                return Err(Error::Setup("--survey compares with the reference; make it without --baseline".into()));
            }
            let cut_short = survey.was_cut_short().then(|| "the survey was cut short".to_owned());
            for doubt in survey.warnings().into_iter().chain(survey.missing_shards()).chain(cut_short) {
                output::note(&format!("warning: {doubt}"));
            }
        }
        let folder = Folder::claim(&self.out)?;

        // Each parser says its name as it starts, and its badge is claimed before any case is run.
        let has_parsers = self.crawlers.is_empty() || !self.parsers.is_default();
        let mut started = if has_parsers { self.parsers.each(true, Ok)? } else { Vec::new() };
        started.extend(self.crawlers.each(&self.parsers)?);
        let mut abouts: Vec<_> = started.iter().map(about).collect();
        make_names_unique(abouts.iter_mut());
        let badges = folder.claim_badges(&abouts.iter().map(|about| about.name.as_str()).collect::<Vec<_>>())?;
        let missing = started.iter().filter(|parser| parser.is_err()).count();

        let progress = Progress::new();
        // Before the cases, which keep every core busy.
        let timed: Vec<_> = started.iter().map(|parser| parser.as_ref().ok()).collect();
        let seconds = speed::measure(&timed, self.parsers.limits());
        let profile = |(adapter, (about, seconds)): (&Option<&Adapter>, (&About, _))| {
            let language = language_of(&about.name).or_else(|| Language::of((*adapter)?).name());
            (about.name.clone(), html::Profile { language, seconds })
        };
        let profiles: HashMap<_, _> = timed.iter().zip(abouts.iter().zip(seconds)).map(profile).collect();
        let parsers =
            in_parallel(started.into_iter().zip(abouts).collect(), self.parsers.jobs(), |(started, about)| {
                let run = |adapter| {
                    let mut runner = Runner::new(adapter, self.cases.level)?;
                    progress.show(|| about.label());
                    let show = |id: &str| progress.show(|| format!("{}: {id}", about.label()));
                    let mut cases = runner.run_all(&library, &ids, 1, &show)?;
                    progress.show(|| format!("{}: explaining its faults", about.label()));
                    runner.name_causes(&library, &mut cases)?;
                    Ok((runner.explain(&library, &cases, Vec::new())?, cases))
                };
                let ((faults, cases), skipped) = match started.map(run) {
                    Ok(Ok(found)) => (found, None),
                    // One broken adapter should not cost the report of all the others.
                    Ok(Err(Error::Broken(why))) => (Default::default(), Some(why)),
                    Ok(Err(error)) => return Err(error),
                    Err(Skipped { why, .. }) => (Default::default(), Some(why)),
                };
                Ok(ParserResult { about, skipped, cases, faults })
            })?;
        drop(progress);
        let results = Results { parsers, ..Results::default() };
        let broken = results.parsers.iter().filter(|parser| parser.skipped.is_some()).count() - missing;

        let json = output::to_json(&results)?;
        output::print(&if self.format == Format::Json { json.clone() } else { scoreboard::text(&results, &library) })?;
        // An empty report must neither pass nor replace a good one.
        if results.parsers.iter().flat_map(|parser| &parser.cases).all(|case| case.status == Status::Skipped) {
            return Err(match broken {
                0 => Error::Setup("no parser supports any of these cases; choose other parsers or cases".into()),
                _ => Error::Broken("no parser could be judged".into()),
            });
        }
        if let Some(survey) = &survey {
            note_unsurveyed(&results, survey);
        }
        write_atomically(&folder.page, html::page(&results, &library, survey.as_ref(), |name| profiles[name])?)?;
        write_atomically(&folder.scoreboard, scoreboard::markdown(&results, &library))?;
        write_atomically(&folder.results, json)?;
        for (parser, path) in results.parsers.iter().zip(&badges) {
            write_atomically(path, badge::svg(parser, &library)?)?;
        }
        output::note(&format!("Wrote {}.", folder.page.display()));
        match broken {
            0 => Ok(true),
            _ => Err(Error::Broken(format!(
                "{broken} of the parsers started but could not be judged; the report says why"
            ))),
        }
    }
}

fn language_of(name: &str) -> Option<&'static str> {
    Bundled::language_of(name).or_else(|| Some(BundledCrawler::named(name)?.language()))
}

fn about(started: &Result<Adapter, Skipped>) -> About {
    match started {
        Ok(adapter) => adapter.about().clone(),
        Err(Skipped { name, .. }) => {
            let supports = BundledCrawler::named(name).map(|_| Feature::Crawler.id().to_owned()).into_iter().collect();
            About { name: (*name).into(), supports, ..About::default() }
        }
    }
}

/// Another version of a parser is not the one that was surveyed, which the user may not expect.
fn note_unsurveyed(results: &Results, survey: &Survey) {
    let judged = results.parsers.iter().filter(|parser| parser.skipped.is_none()).map(|parser| &parser.about);
    let others: Vec<_> = judged.filter(|about| survey.parser(about).is_none()).map(About::label).collect();
    if !others.is_empty() {
        output::note(&format!("Not in the survey, so not ranked by real files: {}.", others.join(", ")));
    }
}
