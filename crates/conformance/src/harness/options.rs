//! The command line of a test target: all that Rust's own test harness takes, and our flags.

use crate::Level;
use libtest_mimic::{Arguments, ColorSetting, FormatSetting};

/// Tests a robots.txt parser against RFC 9309.
#[derive(clap::Parser)]
#[command(override_usage = "cargo test --test NAME -- [OPTIONS] [FILTERS]...", args_override_self = true)]
pub(super) struct Options {
    /// Run only the tests whose names hold one of these, and the cases of a fault, cause or clause with this id
    pub filters: Vec<String>,
    /// Ask only checks of this level and firmer ones: must, should, convention or open
    #[arg(long)]
    pub level: Option<Level>,
    /// Show every failing case, and not just one example of each fault
    #[arg(long)]
    pub all: bool,
    /// Accept this run's failures, keeping the reasons already in the file
    #[arg(long)]
    pub write_known_failures: bool,
    /// Speak the adapter protocol, for `robots-conformance --command`
    #[arg(long)]
    pub serve: bool,
    /// Match whole names
    #[arg(long)]
    pub exact: bool,
    /// Leave out the tests whose names hold this; repeatable
    #[arg(long, value_name = "FILTER")]
    skip: Vec<String>,
    /// Run only the cases that are accepted to fail
    #[arg(long)]
    pub ignored: bool,
    /// List the tests
    #[arg(long)]
    pub list: bool,
    /// Report each test as Rust's own harness does
    #[arg(long, value_enum)]
    pub format: Option<FormatSetting>,
    #[arg(long, value_enum, hide = true)]
    color: Option<ColorSetting>,
    #[arg(long, hide = true)]
    logfile: Option<String>,
    #[arg(long, hide = true)]
    pub bench: bool,
    // Cargo hands every test target the same flags, and these change nothing here.
    #[arg(long = "no-capture", short = 'q', hide = true, aliases = [
        "nocapture", "show-output", "quiet", "test", "include-ignored", "exclude-should-panic", "force-run-in-process",
        "report-time", "ensure-time", "shuffle", "fail-fast",
    ])]
    _idle_flag: bool,
    #[arg(long, hide = true)]
    test_threads: Option<usize>,
    #[arg(long = "unstable", short = 'Z', alias = "shuffle-seed", hide = true)]
    _idle_value: Option<String>,
}

impl Options {
    fn matches(&self, filter: &str, name: &str) -> bool {
        if self.exact { name == filter } else { name.contains(filter) }
    }

    pub fn jobs(&self) -> usize {
        self.test_threads.or(std::thread::available_parallelism().ok().map(Into::into)).unwrap_or(1).max(1)
    }

    pub fn names(&self, name: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| self.matches(filter, name))
    }

    pub fn skips(&self, name: &str) -> bool {
        self.bench || self.skip.iter().any(|filter| self.matches(filter, name))
    }

    /// Whether another program reads the output, and expects a line for each test.
    pub fn reports_each_test(&self) -> bool {
        self.list || self.exact || self.format.is_some() || self.logfile.is_some()
    }

    /// The settings for reporting tests that have been chosen and run.
    pub fn reporting(&self) -> Arguments {
        let (list, format, color, logfile) = (self.list, self.format, self.color, self.logfile.clone());
        Arguments { list, format, color, logfile, test_threads: Some(1), ..Arguments::default() }
    }
}
