//! Installs the pinned Python and Node.js packages into a folder of ours.

use crate::scripts::{PYTHON, own_python};
use robots_conformance::files::write_atomically;
use robots_conformance::{Error, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// The folder for packages: `ROBOTS_CONFORMANCE_HOME`, or else one in the user's data folder.
pub fn default_home() -> PathBuf {
    let named = std::env::var_os("ROBOTS_CONFORMANCE_HOME").filter(|home| !home.is_empty());
    let home =
        named.map_or_else(|| dirs::data_local_dir().unwrap_or_default().join("robots-conformance"), PathBuf::from);
    std::path::absolute(&home).unwrap_or(home)
}

/// Installs into `home`, and touches nothing outside it but the package managers' caches. It
/// returns what failed, so that a missing Node.js does not cost the Python parsers.
pub fn install(home: &Path) -> Vec<Error> {
    let python = || {
        let requirements = home.join("requirements.txt");
        write_atomically(&requirements, include_str!("../scripts/requirements.txt"))?;
        let remedy =
            "install Python 3.10 or later with venv (Debian: python3-venv); Google's parser may need a C++ compiler";
        run(Command::new(PYTHON).args(["-m", "venv"]).arg(home.join("python")), remedy)?;
        run(
            Command::new(own_python(home)).args(["-m", "pip", "install", "--quiet", "--requirement"]).arg(requirements),
            remedy,
        )
    };
    let node = || {
        write_atomically(&home.join("node/package.json"), include_str!("../scripts/package.json"))?;
        let arguments = ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
        run(Command::new(NPM).args(arguments).current_dir(home.join("node")), "install Node.js 20 or later with npm")
    };
    [python(), node()].into_iter().filter_map(Result::err).collect()
}

fn run(command: &mut Command, remedy: &str) -> Result<()> {
    let how = match command.stdout(std::io::stderr()).status() {
        Ok(status) if status.success() => return Ok(()),
        Ok(status) => status.to_string(),
        Err(error) => error.to_string(),
    };
    Err(Error::Setup(format!("`{}` failed ({how}); {remedy}", command.get_program().display())))
}
