//! Arguments that several subcommands share.

use crate::parsers::{Choice, make_names_unique};
use clap::{Args, ValueEnum};
use robots_conformance::cases::Library;
use robots_conformance::files::yaml_files;
use robots_conformance::known::KnownFailures;
use robots_conformance::notation::brief;
use robots_conformance::process::{Launch, in_parallel};
use robots_conformance::{Adapter, Error, Level, Result, Selection};
use robots_differential::campaign::Campaign;
use robots_differential::findings::{CORPUS, Corpus, NEW_FINDINGS};
use robots_differential::{Clock, Examiner, Knowledge};
use robots_reference::{product_token, user_agent_value};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Cases")]
pub struct Cases {
    /// Ask only checks of this level and firmer ones: must, should, convention or open
    #[arg(long)]
    pub level: Option<Level>,
    /// Run only this topic; repeatable
    #[arg(long = "topic", value_name = "TOPIC", value_delimiter = ',')]
    topics: Vec<String>,
    /// Run only this case; repeatable
    #[arg(long = "case", value_name = "ID", value_delimiter = ',')]
    ids: Vec<String>,
    /// Add your own cases from a YAML file or a folder; repeatable
    #[arg(long = "cases", value_name = "PATH")]
    own: Vec<PathBuf>,
}

impl Cases {
    pub fn library(&self) -> Result<Library> {
        Library::load(&self.own)
    }

    pub fn ids<'a>(&self, library: &'a Library) -> Result<Vec<&'a str>> {
        Selection { level: self.level, topics: self.topics.clone(), ids: self.ids.clone() }.ids(library)
    }
}

/// The product token in what was given as `--agent`, which may be a whole User-Agent header.
pub fn token(given: &str) -> Result<String> {
    let agent = user_agent_value(given);
    match product_token(agent) {
        _ if !agent.is_empty() && !agent.contains(['/', '(']) => Ok(agent.to_owned()),
        Some(token) => Ok(token.to_owned()),
        None => Err(Error::Setup(format!(
            "--agent `{}` names no crawler; give a product token such as Googlebot",
            brief(given, 200)
        ))),
    }
}

/// The known-failures file that was named, which must exist, or else the parser's default one.
pub fn known_failures(named: Option<&Path>, parser: &str) -> Result<(KnownFailures, PathBuf)> {
    match named {
        Some(path) if !path.exists() => {
            Err(Error::Setup(format!("{} does not exist; `test --write-known-failures` creates it", path.display())))
        }
        Some(path) => Ok((KnownFailures::open(path)?, path.to_owned())),
        None => {
            let path = KnownFailures::default_path(parser);
            Ok((KnownFailures::open(&path)?, path))
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Findings")]
pub struct Findings {
    /// The folder of accepted findings [default: corpus/findings, if it exists]
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// The parser's known failures, which count as known here too [default: NAME.known-failures.yaml, if it exists]
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,
    /// Your own cases, where the known failures name some; repeatable
    #[arg(long = "cases", value_name = "PATH")]
    own: Vec<PathBuf>,
    /// The folder to which new findings are written
    #[arg(long, value_name = "DIR", default_value = NEW_FINDINGS)]
    pub out: PathBuf,
}

impl Findings {
    pub fn corpus(&self) -> &Path {
        self.corpus.as_deref().unwrap_or(Path::new(CORPUS))
    }

    /// The corpus, without any new findings that were written into a folder below it.
    pub fn accepted(&self) -> Result<Corpus> {
        let full = |path: &Path| std::path::absolute(path).unwrap_or_default();
        let (corpus, out) = (full(self.corpus()), full(&self.out));
        let mut files = if corpus.exists() { yaml_files(self.corpus())? } else { Vec::new() };
        files.retain(|file| corpus.starts_with(&out) || !full(file).starts_with(&out));
        Corpus::read(&files)
    }

    /// Probes the chosen parsers, and replays what is accepted of them. A parser of pages alone
    /// takes part only `with_pages`.
    pub fn campaign(&self, choice: &Choice, with_pages: bool, clock: Clock) -> Result<Campaign> {
        let corpus = self.accepted()?;
        if self.known_failures.is_some() && !choice.is_one() {
            return Err(Error::Setup(
                "a known-failures file belongs to one parser; name it with --parser, --python, --node or --command"
                    .into(),
            ));
        }
        let mut adapters = choice.each_that_starts(Ok)?;
        adapters.retain(|adapter| with_pages || !choice.is_everyone() || adapter.about().reads_files());
        make_names_unique(adapters.iter_mut().map(Adapter::about_mut));
        let examiners = in_parallel(adapters, choice.jobs(), |adapter| {
            if !with_pages && !adapter.about().reads_files() {
                return Err(Error::Setup(format!("{} reads no robots.txt; use `test` on it", adapter.about().label())));
            }
            let (failures, _) = known_failures(self.known_failures.as_deref(), &adapter.about().name)?;
            let has_cases = failures.ids().next().is_some() || !self.own.is_empty();
            let library = if has_cases { Library::load(&self.own)? } else { Library::default() };
            Examiner::new(adapter, Knowledge { corpus: Some(&corpus), failures: Some((&failures, &library)) }, &clock)
        })?;
        let helper = Some((Launch::own("the batch helper", &["batches"])?, choice.limits()));
        Ok(Campaign { examiners, helper, threads: choice.jobs(), clock })
    }
}
