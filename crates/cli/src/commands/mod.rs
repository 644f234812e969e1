//! The subcommands. Each returns whether nothing new is wrong.

mod compare;
mod explain;
mod export;
mod fuzz;
mod host;
mod merge;
mod promote;
mod report;
mod serve;
mod setup;
mod survey;
mod test;

use robots_conformance::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run every available parser on every case, print the scoreboard and write the report
    Report(report::Report),
    /// Judge one parser against the cases
    Test(test::Test),
    /// Show which line decides a URL, and what each parser answers
    Explain(explain::Explain),
    /// Fuzz parsers against the reference, and report what is new
    Fuzz(fuzz::Fuzz),
    /// Turn a finding into a case
    Promote(promote::Promote),
    /// Compare parsers on real files and WARC archives
    Survey(survey::SurveyCommand),
    /// Add up the saved results of a survey's shards
    Merge(merge::Merge),
    /// Show what broke and what was mended between two saved results
    Compare(compare::Compare),
    /// Print the cases as plain JSON
    Export(export::Export),
    /// Put a bundled parser, or a Python or JavaScript function, behind the adapter protocol
    Serve(serve::Serve),
    /// Serve one case on fetching on loopback, and print its address
    Host(host::Host),
    /// List the bundled parsers, and what each needs
    Parsers(setup::Parsers),
    /// Install the pinned Python and Node.js parsers into a folder of ours
    Install(setup::Install),
    /// Print a completion script for a shell
    Completions(setup::Completions),
    #[command(hide = true)]
    Batches,
}

impl Command {
    /// Whether Ctrl-C must end child processes first.
    pub fn starts_parsers(&self) -> bool {
        matches!(
            self,
            Command::Report(_)
                | Command::Test(_)
                | Command::Explain(_)
                | Command::Fuzz(_)
                | Command::Survey(_)
                | Command::Parsers(_)
        )
    }

    pub fn run(self) -> Result<bool> {
        match self {
            Command::Report(command) => command.run(),
            Command::Test(command) => command.run(),
            Command::Explain(command) => command.run(),
            Command::Fuzz(command) => command.run(),
            Command::Promote(command) => command.run(),
            Command::Survey(command) => command.run(),
            Command::Merge(command) => command.run(),
            Command::Compare(command) => command.run(),
            Command::Export(command) => command.run(),
            Command::Serve(command) => command.run(),
            Command::Host(command) => command.run(),
            Command::Parsers(command) => command.run(),
            Command::Install(command) => command.run(),
            Command::Completions(command) => command.run(),
            Command::Batches => serve::batches(),
        }
    }
}
