//! Which parsers a subcommand is about, and starting them.

use crate::output;
use crate::scripts::Scripts;
use clap::Args;
use robots_adapters::Bundled;
use robots_conformance::notation::brief;
use robots_conformance::process::{Launch, Limits, check_dropped_adapters, in_parallel};
use robots_conformance::{About, Adapter, Error, Feature, Result};
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;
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
    #[command(flatten)]
    scripts: Scripts,
    /// Every third-party parser that is compiled in, and none that needs another runtime
    #[arg(long)]
    built_in: bool,
    /// The parser leaves URL normalising to its caller, so give it normalised URLs
    #[arg(long)]
    caller_normalises: bool,
    /// Fail if a bundled parser cannot start, in place of skipping it
    #[arg(long, env = "ROBOTS_CONFORMANCE_REQUIRE_ALL", value_parser = clap::builder::FalseyValueParser::new(), hide_env_values = true)]
    require_all: bool,
    /// Seconds of CPU time that one request may take; a parser may also sleep as long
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

/// A bundled parser that cannot start here.
pub struct Skipped {
    pub name: &'static str,
    /// What to do about it, and then the reason.
    pub why: String,
}

impl Choice {
    pub fn is_everyone(&self) -> bool {
        self.names.is_empty() && self.commands.is_empty() && self.scripts.count() == 0
    }

    pub fn is_one(&self) -> bool {
        self.names.len() + self.commands.len() + self.scripts.count() == 1 && !self.built_in
    }

    /// Whether no option chose any parser.
    pub fn is_default(&self) -> bool {
        self.is_everyone() && !self.built_in
    }

    pub fn requires_all(&self) -> bool {
        self.require_all
    }

    pub fn home(&self) -> PathBuf {
        self.home.path()
    }

    pub fn limits(&self) -> Limits {
        Limits { timeout: self.timeout, memory: self.memory << 20 }
    }

    pub fn jobs(&self) -> usize {
        self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    /// Starts the parsers that were named, or else all the bundled ones, and gives each to `work`.
    /// One that was not asked for by name may be skipped.
    pub fn each<R: Send>(
        &self,
        with_references: bool,
        work: impl Fn(Adapter) -> Result<R> + Sync,
    ) -> Result<Vec<Result<R, Skipped>>> {
        type Start<'a> = Box<dyn FnOnce() -> Result<Result<Adapter, Skipped>> + Send + 'a>;
        let bundled = |parser: Bundled, is_required: bool| -> Start<'_> {
            Box::new(move || match parser.start(&self.home.path(), self.limits()) {
                Err(Error::Setup(why)) if !is_required && !parser.is_built_in() => Ok(Err(Skipped {
                    name: parser.name,
                    why: if parser.launch(&self.home.path()).is_ok() { why } else { parser.remedy().into() },
                })),
                started => started.map(|adapter| Ok(self.amended(adapter))),
            })
        };
        let named = self.names.iter().map(|name| Bundled::named(name)).collect::<Result<Vec<_>>>()?;
        let is_wanted = |parser: &Bundled| match parser.is_reference() {
            true => with_references && self.is_everyone() && !self.built_in,
            false if self.built_in => parser.is_built_in(),
            false => self.is_everyone(),
        };
        let mut seen = HashSet::new();
        let mut starts: Vec<_> =
            named.into_iter().filter(|parser| seen.insert(parser.name)).map(|parser| bundled(parser, true)).collect();
        for command in self.commands.iter().filter(|command| seen.insert(command)) {
            starts.push(Box::new(|| self.start_command(command).map(Ok)));
        }
        for launch in self.scripts.launches()? {
            starts.push(Box::new(|| self.start(launch).map(Ok)));
        }
        let others = Bundled::ALL.iter().copied().filter(|parser| is_wanted(parser) && seen.insert(parser.name));
        starts.extend(others.map(|parser| bundled(parser, self.require_all)));
        let done = in_parallel(starts, self.jobs(), |start| match start()? {
            Ok(adapter) => work(adapter).map(Ok),
            Err(skipped) => Ok(Err(skipped)),
        })?;
        check_dropped_adapters().map(|()| done)
    }

    /// As [`each`](Self::each), without our own parsers, and with a note for each that is skipped.
    pub fn each_that_starts<R: Send>(&self, work: impl Fn(Adapter) -> Result<R> + Sync) -> Result<Vec<R>> {
        let note = |Skipped { name, why }| output::note(&format!("skipped {name}: {why}"));
        Ok(self.each(false, work)?.into_iter().filter_map(|done| done.map_err(note).ok()).collect())
    }

    /// Starts the one parser that was named.
    pub fn only(&self) -> Result<Adapter> {
        match (self.is_one(), &self.names[..], &self.commands[..], self.scripts.launches()?.pop()) {
            (true, [name], ..) => Ok(self.amended(Bundled::named(name)?.start(&self.home.path(), self.limits())?)),
            (true, _, [command], _) => self.start_command(command),
            (true, .., Some(launch)) => self.start(launch),
            _ => Err(Error::Setup(
                "name one parser, with --parser, --python, --node or --command; `report` compares several".into(),
            )),
        }
    }

    /// Starts a program that speaks the protocol.
    pub fn start_command(&self, command: &str) -> Result<Adapter> {
        self.start(launch_of(command)?)
    }

    fn start(&self, launch: Launch) -> Result<Adapter> {
        Adapter::start(launch, self.limits()).map(|adapter| self.amended(adapter))
    }

    fn amended(&self, adapter: Adapter) -> Adapter {
        if self.caller_normalises { adapter.declare(Feature::CallerNormalises) } else { adapter }
    }
}

/// How to start a command that a user gave.
pub fn launch_of(command: &str) -> Result<Launch> {
    let label = format!("`{}`", brief(command, 120));
    let words = split_command(command, cfg!(windows)).unwrap_or_default();
    let (program, arguments) = words
        .split_first()
        .ok_or_else(|| Error::Setup(format!("the command {label} is empty or has an unclosed quote")))?;
    Ok(Launch::new(&label, program, arguments))
}

/// The words of `command`, quoted as in a shell. On Windows a backslash belongs to a path, and
/// escapes nothing.
pub fn split_command(command: &str, is_windows: bool) -> Option<Vec<String>> {
    if !is_windows {
        return shlex::split(command);
    }
    // No argument can hold a NUL, so it is free to stand in.
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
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

#[cfg(test)]
mod tests {
    use super::split_command;

    #[test]
    fn backslashes_are_kept_on_windows() {
        let split = |command| split_command(command, true).unwrap();
        assert_eq!(split(r"C:\Python312\python.exe a.py"), [r"C:\Python312\python.exe", "a.py"]);
        assert_eq!(
            split(r#""C:\Program Files\a.exe" "\\host\a b\" 'c:\d e' .\f\ g"#),
            [r"C:\Program Files\a.exe", r"\\host\a b\", r"c:\d e", r".\f\", "g"]
        );
        assert_eq!(split_command(r#""C:\a"#, true), None);
    }

    #[test]
    fn backslashes_escape_elsewhere() {
        assert_eq!(split_command(r#"a\ b 'c\d' "e\"f""#, false).unwrap(), ["a b", r"c\d", "e\"f"]);
    }
}
