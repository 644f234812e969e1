//! Which parsers a subcommand is about, and starting them.

use crate::output;
use clap::Args;
use robots_adapters::Bundled;
use robots_conformance::process::{Launch, Limits, Worker};
use robots_conformance::{About, Error, Feature, Result};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

#[derive(Args)]
pub struct Home {
    /// The folder for the Python and Node.js packages [default: $ROBOTS_CONFORMANCE_HOME, or robots-conformance in your data folder]
    #[arg(long, value_name = "DIR")]
    home: Option<PathBuf>,
}

impl Home {
    pub fn path(&self) -> PathBuf {
        self.home.as_ref().and_then(|home| std::path::absolute(home).ok()).unwrap_or_else(robots_adapters::default_home)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Parsers")]
pub struct Choice {
    /// A bundled parser, as `parsers` lists them; repeatable
    #[arg(long = "parser", value_name = "NAME")]
    names: Vec<String>,
    /// A program that speaks the adapter protocol, with its arguments, quoted as in a shell; repeatable
    #[arg(long = "command", value_name = "'CMD ARGS'")]
    commands: Vec<String>,
    /// Every third-party parser that is compiled in, and none that needs another runtime
    #[arg(long)]
    built_in: bool,
    /// The parser leaves URL normalising to its caller, so give it normalised URLs
    #[arg(long)]
    pub caller_normalises: bool,
    /// Fail if a bundled parser cannot start, in place of skipping it
    #[arg(long, env = "ROBOTS_CONFORMANCE_REQUIRE_ALL", value_parser = clap::builder::FalseyValueParser::new(), hide_env_values = true)]
    require_all: bool,
    /// Seconds that one request may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// MiB of memory that a parser may use
    #[arg(long, value_name = "MIB", default_value_t = Limits::default().memory >> 20, value_parser = clap::value_parser!(u64).range(1..1 << 40))]
    memory: u64,
    /// How many things run at once [default: the number of cores]
    #[arg(long, short)]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    home: Home,
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds > 0.0 && *seconds < 1e9);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| "give a number of seconds above 0".into())
}

/// One parser, not yet started.
pub struct Chosen {
    pub name: String,
    pub bundled: Option<Bundled>,
    launch: Result<Launch>,
    /// A parser that was asked for by name must start.
    is_required: bool,
}

impl Choice {
    pub fn is_everyone(&self) -> bool {
        self.names.is_empty() && self.commands.is_empty()
    }

    pub fn limits(&self) -> Limits {
        Limits { timeout: self.timeout, memory: self.memory << 20 }
    }

    pub fn jobs(&self) -> usize {
        self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    /// The parsers that were named, or else all the bundled ones.
    pub fn chosen(&self, with_references: bool) -> Result<Vec<Chosen>> {
        let bundled = |parser: Bundled, is_required| Chosen {
            name: parser.name.into(),
            bundled: Some(parser),
            launch: parser.launch(&self.home.path()),
            is_required,
        };
        let mut chosen =
            self.names.iter().map(|name| Ok(bundled(Bundled::named(name)?, true))).collect::<Result<Vec<_>>>()?;
        for command in &self.commands {
            let words = shlex::split(command).unwrap_or_default();
            let (program, arguments) = words
                .split_first()
                .ok_or_else(|| Error::Setup(format!("--command `{command}` is empty or has an unclosed quote")))?;
            let name = format!("`{}`", robots_conformance::notation::brief(command, 120));
            chosen.push(Chosen {
                launch: Ok(Launch::new(&name, program, arguments)),
                name,
                bundled: None,
                is_required: true,
            });
        }
        if self.built_in || chosen.is_empty() {
            let is_wanted = |parser: &&Bundled| {
                if parser.is_reference() {
                    with_references && !self.built_in
                } else {
                    parser.is_built_in() || !self.built_in
                }
            };
            chosen.extend(Bundled::ALL.iter().filter(is_wanted).map(|parser| bundled(*parser, self.require_all)));
        }
        let mut seen = std::collections::HashSet::new();
        chosen.retain(|parser| seen.insert(parser.name.clone()));
        Ok(chosen)
    }

    /// The one parser that was named.
    pub fn only(&self) -> Result<Chosen> {
        let mut chosen = self.chosen(false)?;
        match (chosen.pop(), chosen.is_empty()) {
            (Some(only), true) => Ok(only),
            _ => Err(Error::Setup(
                "name one parser, with --parser NAME or --command 'CMD ARGS'; `report` compares several".into(),
            )),
        }
    }
}

impl Chosen {
    pub fn is_built_in(&self) -> bool {
        self.bundled.is_some_and(|parser| parser.is_built_in())
    }

    pub fn launch(&self) -> Result<Launch> {
        self.launch.clone()
    }

    pub fn start(&self, choice: &Choice) -> Result<Worker> {
        let mut worker =
            Worker::start(self.launch()?, choice.limits()).map_err(|error| match (error, self.bundled) {
                (Error::Setup(why), Some(parser)) if !parser.is_built_in() => {
                    Error::Setup(format!("{}: {why}", parser.remedy()))
                }
                (error, _) => error,
            })?;
        if choice.caller_normalises {
            worker.declare(Feature::CallerNormalises);
        }
        Ok(worker)
    }

    /// The parser, or why it is skipped.
    pub fn try_start(&self, choice: &Choice) -> Result<Result<Worker, String>> {
        match (self.start(choice), self.bundled) {
            (Err(Error::Setup(_)), Some(parser)) if !self.is_required && !parser.is_built_in() => {
                Ok(Err(parser.remedy().to_owned()))
            }
            (started, _) => started.map(Ok),
        }
    }

    pub fn start_or_skip(&self, choice: &Choice) -> Result<Option<Worker>> {
        Ok(self.try_start(choice)?.inspect_err(|why| output::note(&format!("skipped {}: {why}", self.name))).ok())
    }
}

/// Numbers parsers that share a name, as two versions of one do.
pub fn make_names_unique<'a>(parsers: impl Iterator<Item = &'a mut About>) {
    let mut seen = std::collections::HashMap::<String, usize>::new();
    for about in parsers {
        let count = seen.entry(about.name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            about.name = format!("{} ({count})", about.name);
        }
    }
}

/// `work` on each item, with the results in the items' order.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let mut results: Vec<Option<Result<R>>> = items.iter().map(|_| None).collect();
    let queue = Mutex::new(items.iter().zip(&mut results));
    let next = || queue.lock().ok()?.next();
    std::thread::scope(|scope| {
        for _ in 0..threads.min(items.len()) {
            scope.spawn(|| std::iter::from_fn(next).for_each(|(item, result)| *result = Some(work(item))));
        }
    });
    results.into_iter().flatten().collect()
}
