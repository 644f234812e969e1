use crate::parsers::Home;
use crate::scripts::Scripts;
use clap::Args;
use robots_adapters::Bundled;
use robots_conformance::process::Launch;
use robots_conformance::{Error, Result, serve};

#[derive(Args)]
#[command(after_help = "\
Examples:
  robots-conformance serve robotxt < requests.jsonl
  robots-conformance fuzz --python mine:allows --baseline 'robots-conformance serve --python mine:allows --python-path released'")]
pub struct Serve {
    /// A bundled parser, as `parsers` lists them
    name: Option<String>,
    #[command(flatten)]
    scripts: Scripts,
    #[command(flatten)]
    home: Home,
}

impl Serve {
    pub fn run(self) -> Result<bool> {
        match (&self.name, &self.scripts.launches()?[..]) {
            (Some(name), []) => self.bundled(Bundled::named(name)?),
            (None, [launch]) => hand_over(launch),
            _ => Err(Error::Setup("name one parser: a bundled one, --python MODULE:FUNCTION or --node FILE".into())),
        }
    }

    fn bundled(&self, parser: Bundled) -> Result<bool> {
        if let Some(adapter) = parser.adapter() {
            return serve(&adapter).map(|()| true);
        }
        match parser.launch(&self.home.path())?.command().status() {
            Ok(status) if status.success() => Ok(true),
            Ok(status) => {
                Err(Error::Setup(format!("{} ended ({status}); if it did not start, {}", parser.name, parser.remedy())))
            }
            Err(error) => Err(Error::Setup(format!("{} does not start ({error}); {}", parser.name, parser.remedy()))),
        }
    }
}

/// Becomes the script where the system allows it, so that a crash reads the same in a baseline.
fn hand_over(launch: &Launch) -> Result<bool> {
    #[cfg(unix)]
    let ended = Err(std::os::unix::process::CommandExt::exec(&mut launch.command()));
    #[cfg(not(unix))]
    let ended = launch.command().status().map(|status| status.success());
    ended.map_err(|error| Error::Setup(format!("cannot run `{}`: {error}", launch.program.to_string_lossy())))
}

/// The helper process of `fuzz` and `survey`.
pub fn batches() -> Result<bool> {
    let adapters: Vec<_> = Bundled::ALL.iter().filter_map(Bundled::adapter).collect();
    robots_differential::campaign::serve_batches(&adapters).map(|()| true)
}
