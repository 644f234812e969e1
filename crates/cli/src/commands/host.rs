use crate::output;
use clap::Args;
use robots_conformance::cases::{CaseInput, Library};
use robots_conformance::scenario_server::Server;
use robots_conformance::{Error, Result};

#[derive(Args)]
#[command(after_help = "Example:\n  robots-conformance host five-redirects-followed")]
pub struct Host {
    /// The id of a case on fetching
    case: String,
}

impl Host {
    pub fn run(self) -> Result<bool> {
        let library = Library::load(&[""; 0])?;
        let Some(CaseInput::Fetch(responses)) = library.get(&self.case).map(|case| &case.input) else {
            let remedy = "`export --topic fetching` lists them";
            return Err(Error::Setup(format!("`{}` is no case on fetching; {remedy}", self.case)));
        };
        let server =
            Server::start(responses).map_err(|error| Error::Setup(format!("cannot listen on loopback: {error}")))?;
        output::print(&format!("{}\n", server.url("")))?;
        output::note("Serving until Ctrl-C.");
        loop {
            std::thread::park();
        }
    }
}
