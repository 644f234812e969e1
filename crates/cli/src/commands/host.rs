use crate::output;
use clap::Args;
use robots_conformance::cases::{Case, CaseInput, Library, Place};
use robots_conformance::http::{Server, Site};
use robots_conformance::{Error, Result};
use std::time::Duration;

/// How long a response that stalls does so.
const STALL: Duration = Duration::from_secs(2);

#[derive(Args)]
#[command(after_help = "Example:\n  robots-conformance host five-redirects-followed")]
pub struct Host {
    /// The id of a case on fetching
    case: String,
}

impl Host {
    pub fn run(self) -> Result<bool> {
        let Some(Case { input: CaseInput::Fetch(responses), checks, .. }) = Library::embedded().get(&self.case) else {
            let remedy = "`export --topic fetching` lists them";
            return Err(Error::Setup(format!("`{}` is no case on fetching; {remedy}", self.case)));
        };
        let server = Server::start(Site::of(responses), &checks[0].agent, STALL)?;
        output::print(&format!("{}\n", server.url(&Place::at(""))))?;
        output::note("Serving until Ctrl-C.");
        loop {
            std::thread::park();
        }
    }
}
