use crate::options::{Findings, Format};
use crate::output::{self, BAD, MUTED, Progress};
use crate::parsers::{Choice, seconds};
use clap::Args;
use robots_conformance::notation::{brief, printable};
use robots_conformance::show::count;
use robots_conformance::{Error, Result};
use robots_differential::campaign::{Batch, Campaign, saved_batches};
use robots_differential::findings::{Kind, Reviewed, review};
use robots_differential::{Ledger, Tally, Witness};
use robots_report::export::base64;
use serde_json::{Value, json};
use std::fmt::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const DEFAULT_TIME: Duration = Duration::from_secs(30);

#[derive(Args)]
#[command(after_help = "\
Exits 1 only for a fault that is new. Ctrl-C keeps what was found.

Examples:
  robots-conformance fuzz --command 'python3 adapter.py' --seconds 10
  robots-conformance fuzz --built-in --seed 7 --inputs 100000
  robots-conformance fuzz --parser cylon --accept
  robots-conformance fuzz --built-in --replay shard-1 --replay shard-2 --out merged")]
pub struct Fuzz {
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
        let (batches, time): (Box<dyn Iterator<Item = Batch> + Send>, _) = match (&self.replay[..], self.inputs) {
            ([], inputs) => (
                Box::new(Batch::seeded(seed, inputs.unwrap_or(u64::MAX))),
                self.seconds.or(inputs.is_none().then_some(DEFAULT_TIME)),
            ),
            (saved, _) => (Box::new(saved_batches(saved)?.into_iter()), None),
        };
        let mut campaign = self.findings.campaign(&self.parsers)?;
        campaign.deadline = time.map(|time| Instant::now() + time);
        let progress = Progress::new();
        let (ledger, ended) = campaign.run(batches, |ledger| {
            progress.show(|| {
                format!(
                    "seed {seed}: {} inputs, {} answers compared, {}",
                    ledger.inputs,
                    ledger.compared(),
                    count(new_faults(&campaign, ledger), "new fault")
                )
            });
        });
        drop(progress);

        let by_parser: Vec<_> = campaign
            .contenders
            .iter()
            .map(|contender| {
                let tally = ledger.parsers.get(&contender.entrant.about.name).cloned().unwrap_or_default();
                let mut reviewed = review(&contender.entrant, &tally);
                // A replay is about its inputs, not about what probing found.
                reviewed.retain(|reviewed| self.replay.is_empty() || reviewed.hits > 0);
                (contender.entrant.about.label(), reviewed, tally)
            })
            .collect();
        let new: Vec<_> =
            by_parser.iter().flat_map(|(_, reviewed, _)| reviewed).filter(|reviewed| reviewed.is_new_fault()).collect();
        let folder = if self.accept { self.findings.corpus() } else { &self.findings.out };
        // Printing comes even if saving fails, so that nothing found is lost.
        let saved = new.iter().try_for_each(|fault| fault.finding.save(folder).map(drop));

        if self.format == Format::Json {
            let findings: Vec<_> = by_parser.iter().flat_map(|(_, reviewed, _)| reviewed).map(finding_json).collect();
            output::print_json(&json!({
                "seed": seed, "inputs": ledger.inputs, "compared": ledger.compared(), "seconds": started.elapsed().as_secs_f64(),
                "own_share": ledger.own_share(), "new_faults": new.len(), "findings": findings,
            }))?;
        } else {
            let mut out = by_parser
                .iter()
                .map(|(label, reviewed, tally)| parser_text(label, reviewed, tally))
                .collect::<Result<String>>()?;
            let again = if self.replay.is_empty() {
                format!(" To repeat: --seed {seed} --inputs {}", ledger.inputs)
            } else {
                String::new()
            };
            let _ = writeln!(
                out,
                "{} inputs, {} answers compared, {}.{again}",
                ledger.inputs,
                ledger.compared(),
                count(new.len(), "new fault")
            );
            if !new.is_empty() && saved.is_ok() {
                let next = if self.accept { "" } else { " Mend them, or add --accept to store them as known." };
                let _ = writeln!(out, "Saved in {}.{next}", printable(&folder.display().to_string()));
            }
            output::print(&out)?;
        }
        saved?;
        match (ended, by_parser.iter().find(|(.., tally)| tally.compared == 0 && self.replay.is_empty())) {
            (Err(Error::Interrupted), _) if !new.is_empty() && !self.accept => Ok(false),
            (Err(error), _) => Err(error),
            (Ok(()), Some((label, ..))) if new.is_empty() => {
                Err(Error::Broken(format!("no answer of {label} was compared, so this run shows nothing")))
            }
            (Ok(()), _) => Ok(new.is_empty() || self.accept),
        }
    }
}

fn new_faults(campaign: &Campaign, ledger: &Ledger) -> usize {
    let reviews = campaign
        .contenders
        .iter()
        .filter_map(|contender| Some(review(&contender.entrant, ledger.parsers.get(&contender.entrant.about.name)?)));
    reviews.flatten().filter(Reviewed::is_new_fault).count()
}

fn finding_json(Reviewed { finding, hits, is_known }: &Reviewed) -> Value {
    let (witness, query) = (finding.witness(), finding.witness().query());
    json!({
        "kind": finding.kind, "cause": finding.cause, "robots": base64(&query.robots), "agent": query.agent, "url": query.urls.last(),
        "parser": finding.parser, "id": finding.id, "known": is_known, "hits": hits, "clause": finding.clause().id,
        "asks": witness.asks, "expected": witness.expected().to_string(), "got": witness.got, "urls": query.urls,
    })
}

fn parser_text(label: &str, reviewed: &[Reviewed], tally: &Tally) -> Result<String> {
    let mut out = format!("{label}: {} answers compared", tally.compared);
    for (number, what) in
        [(tally.skipped, "requests unsupported or like a known hang"), (tally.unexamined, "differences not shrunk")]
            .into_iter()
            .filter(|(number, _)| *number > 0)
    {
        let _ = write!(out, ", {number} {what}");
    }
    out.push('\n');
    for one in reviewed {
        let finding = &one.finding;
        let hits = count(one.hits as usize, "hit");
        if one.is_new_fault() {
            let _ = writeln!(
                out,
                "\n{BAD}NEW FAULT{BAD:#} {} ({hits}, {})\n{}",
                finding.id,
                finding.clause().source,
                printable(&finding.pasteable()?)
            );
            out.extend(finding.witnesses[1..].iter().map(|other| format!("  also  {}\n", one_line(other))));
        } else {
            let kind = if finding.kind == Kind::Fault { "known" } else { "open " };
            let _ = writeln!(out, "  {kind} {} ({hits}) {}", brief(&finding.id, 80), one_line(finding.witness()));
        }
    }
    Ok(out + "\n")
}

fn one_line(witness: &Witness) -> String {
    let (robots, asked) = (brief(&witness.robots.one_line(), 80), brief(&witness.asked(), 50));
    format!("{MUTED}{robots} ; {asked} => {}{MUTED:#}", brief(&witness.got, 40))
}
