use crate::options::{Findings, Format};
use crate::output::{self, Progress};
use crate::parsers::{Choice, seconds};
use clap::Args;
use robots_conformance::files::all_files;
use robots_conformance::notation::printable;
use robots_conformance::protocol::Request;
use robots_conformance::show::count;
use robots_conformance::{Error, Query, Result};
use robots_differential::campaign::{Batch, Campaign, saved_batches};
use robots_differential::findings::{Corpus, Finding, Got, Witness};
use robots_differential::{Clock, Examiner, Ledger, Review, Reviewed};
use robots_report::export::base64;
use serde_json::{Value, json};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const DEFAULT_TIME: Duration = Duration::from_secs(30);

#[derive(Args)]
#[command(after_help = "\
Exits 1 only for a regression or, without a baseline, for a fault that is not accepted. Ctrl-C keeps what was found.

Examples:
  robots-conformance fuzz --command 'python3 adapter.py' --baseline 'python3 released/adapter.py' --seconds 10
  robots-conformance fuzz --built-in --seed 7 --inputs 100000
  robots-conformance fuzz --parser cylon --accept
  robots-conformance fuzz --built-in --replay shard-1 --replay shard-2 --out merged")]
pub struct Fuzz {
    /// A program that speaks the adapter protocol, such as the last release; only regressions against it fail
    #[arg(long, value_name = "'CMD ARGS'", conflicts_with_all = ["accept", "discover", "corpus", "known_failures"])]
    baseline: Option<String>,
    /// Stop after this many seconds [default: 30, unless --inputs is given]
    #[arg(long, value_parser = seconds)]
    seconds: Option<Duration>,
    /// Stop after this many inputs; with --seed, this repeats a run
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    inputs: Option<u64>,
    /// The seed of the inputs [default: a random one, which is printed]
    #[arg(long)]
    seed: Option<u64>,
    /// Examine saved findings, libFuzzer artifacts or robots.txt files, and generate nothing; repeatable
    #[arg(long, value_name = "PATH", conflicts_with_all = ["seconds", "inputs", "seed"])]
    replay: Vec<PathBuf>,
    /// Store the new faults in the corpus, as known from now on
    #[arg(long)]
    accept: bool,
    /// Save every new fault, but fail only for a crash at a site that no accepted finding has
    #[arg(long, conflicts_with = "accept")]
    discover: bool,
    /// List the known faults and the choices on open questions too
    #[arg(long)]
    all: bool,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    parsers: Choice,
    #[command(flatten)]
    findings: Findings,
}

impl Fuzz {
    pub fn run(self) -> Result<bool> {
        let started = Instant::now();
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1 << 32));
        let time = self.seconds.or((self.inputs.is_none() && self.replay.is_empty()).then_some(DEFAULT_TIME));
        let saved_files = self.saved_files()?;
        let progress = Progress::new();
        let mut campaign = progress.during("starting and probing the parsers", || self.campaign(Clock::start(time)))?;
        let batches: Box<dyn Iterator<Item = Batch> + Send> = match self.replay.is_empty() {
            true => Box::new(Batch::seeded(seed, self.inputs.unwrap_or(u64::MAX))),
            false => Box::new(saved_batches(&saved_files, &campaign.examiners)?.into_iter()),
        };
        // Threads leave batches half done, so a repeat must go as far as the last one that was begun.
        let mut reach = 0;
        let batches = batches.inspect(|batch| {
            if let Batch::Seeded { indexes, .. } = batch {
                reach = indexes.end;
            }
        });
        let (ledger, ended) = campaign.run(batches, |ledger, is_red| {
            let news = if is_red { "something new found" } else { "nothing new" };
            progress.show(|| {
                format!("seed {seed}: {} inputs, {} answers compared, {news}", ledger.inputs, ledger.compared())
            });
        });
        let reviews = campaign.review(&ledger);
        drop(progress);

        let new: Vec<_> = reviews.iter().flat_map(Review::new_faults).collect();
        let folder = if self.accept { self.findings.corpus() } else { &self.findings.out };
        // Printing comes even if saving fails, so that nothing found is lost.
        let saved = self.save(&reviews, folder);
        if self.format == Format::Json {
            output::print_json(&document(seed, &ledger, &reviews, started.elapsed()))?;
        } else {
            output::print(&self.text([seed, reach], &ledger, &reviews, saved.is_ok().then_some(folder))?)?;
        }
        saved?;
        let is_red = if self.discover { self.has_new_crash(&new)? } else { !new.is_empty() && !self.accept };
        match ended {
            Ok(()) if is_red => Ok(false),
            // An interruption may have cut short the proof that a fault is known.
            Err(Error::Interrupted) if is_red && campaign.clock.is_red() => Ok(false),
            Err(error) => Err(error),
            // A replay of several parsers may hold nothing for some of them.
            Ok(()) if !self.replay.is_empty() && ledger.compared() > 0 => Ok(true),
            Ok(()) => reviews.iter().try_for_each(|review| review.tally.check_coverage(&review.about)).map(|()| true),
        }
    }

    fn saved_files(&self) -> Result<Vec<PathBuf>> {
        let files = self.replay.iter().map(|path| all_files(path)).collect::<Result<Vec<_>>>()?.concat();
        // An artifact may begin with any bytes, so only its name can tell.
        match files.iter().find(|file| robots_survey::is_packed_name(&file.to_string_lossy())) {
            Some(packed) => {
                Err(Error::Setup(format!("{} is packed; unpack it, or give it to `survey`", packed.display())))
            }
            None => Ok(files),
        }
    }

    fn campaign(&self, clock: Clock) -> Result<Campaign> {
        let Some(baseline) = &self.baseline else { return self.findings.campaign(&self.parsers, true, clock) };
        let examiner = Examiner::against(self.parsers.only()?, self.parsers.start_command(baseline)?, &clock)?;
        Ok(Campaign { threads: self.parsers.jobs(), clock, ..Campaign::alone(examiner) })
    }

    fn save(&self, reviews: &[Review], folder: &Path) -> Result<()> {
        reviews.iter().filter(|review| review.new_faults().next().is_some()).try_for_each(|review| match self.accept {
            true => Corpus::accept(folder, &review.about, review.new_faults()),
            false => review.new_faults().try_for_each(|fault| fault.save(folder).map(drop)),
        })
    }

    fn has_new_crash(&self, new: &[&Finding]) -> Result<bool> {
        fn sites(finding: &Finding) -> impl Iterator<Item = (&String, &Option<String>)> {
            let crashes = finding.witnesses.iter().filter(|witness| witness.got == Got::Crashed);
            crashes.map(|witness| (&finding.parser, &witness.site))
        }
        let corpus = self.findings.accepted()?;
        let accepted: Vec<_> = corpus.findings.iter().flat_map(sites).collect();
        let mut crashes = new.iter().copied().flat_map(sites).filter(|site| !accepted.contains(site));
        let note = |(parser, site): (&String, &Option<String>)| {
            output::note(&format!("{parser} crashes at a new site: {}", site.as_deref().unwrap_or_default()));
        };
        Ok(crashes.next().map(note).is_some())
    }

    /// What needs no action comes first, so that what does is left on the screen.
    fn text(
        &self,
        [seed, reach]: [u64; 2],
        ledger: &Ledger,
        reviews: &[Review],
        saved_in: Option<&Path>,
    ) -> Result<String> {
        let mut out: String = reviews.iter().map(|review| review.summary(self.all)).collect();
        out += &reviews.iter().map(Review::news).collect::<Result<String>>()?;
        let new = reviews.iter().flat_map(Review::new_faults).count();
        let found = count(new, if self.baseline.is_some() { "regression" } else { "new fault" });
        let again =
            if self.replay.is_empty() { format!(" To repeat: --seed {seed} --inputs {reach}") } else { String::new() };
        let _ = writeln!(out, "\n{} inputs, {} answers compared, {found}.{again}", ledger.inputs, ledger.compared());
        if let Some(folder) = saved_in.filter(|_| new > 0) {
            let next = if self.accept || self.baseline.is_some() {
                ""
            } else {
                " Mend them, or add --accept to store them as known."
            };
            let _ = writeln!(out, "Saved in {}.{next}", printable(&folder.display().to_string()));
        }
        Ok(out)
    }
}

fn document(seed: u64, ledger: &Ledger, reviews: &[Review], time: Duration) -> Value {
    let parser = |Review { about, baseline, tally, no_longer_shown, is_too_faulty, .. }: &Review| {
        json!({
            "name": about.name, "version": about.version, "baseline": baseline, "compared": tally.compared, "skipped": tally.skipped,
            "unanswered": tally.unanswered, "unshrunk": tally.unshrunk, "mended": no_longer_shown, "too_faulty": is_too_faulty,
        })
    };
    json!({
        "seed": seed, "inputs": ledger.inputs, "compared": ledger.compared(), "seconds": time.as_secs_f64(),
        "own_share": ledger.own_share(), "new_faults": reviews.iter().flat_map(Review::new_faults).count(),
        "parsers": reviews.iter().map(parser).collect::<Vec<_>>(),
        "findings": reviews.iter().flat_map(|review| &review.findings).map(finding_json).collect::<Vec<_>>(),
    })
}

fn finding_json(Reviewed { finding, hits, is_known, fault }: &Reviewed) -> Value {
    let mut object = witness_json(finding.witness());
    let own = json!({
        "kind": finding.kind, "cause": finding.cause, "parser": finding.parser, "id": finding.id, "known": is_known, "hits": hits,
        "fault": fault, "clause": finding.clause().id, "others": finding.witnesses[1..].iter().map(witness_json).collect::<Vec<_>>(),
    });
    own.as_object().into_iter().flatten().for_each(|(key, value)| object[key] = value.clone());
    object
}

fn witness_json(witness: &Witness) -> Value {
    let query = |query: &Query| json!({ "robots": base64(&query.robots), "agent": query.agent, "url": query.urls.last(), "urls": query.urls });
    let mut object = match &witness.request {
        Request::Tags(page) => json!({ "page": page, "agent": page.agent }),
        _ => witness.query().map(query).unwrap_or_default(),
    };
    object["earlier"] = witness.earlier.iter().map(query).collect();
    object["asks"] = json!(witness.asks);
    object["expected"] = witness.expected().to_string().into();
    (object["got"], object["site"], object["before"]) =
        (json!(witness.got), json!(witness.site), json!(witness.before));
    object
}
