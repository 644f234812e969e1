//! Starts the adapters of other languages. Each script is embedded and passed as an argument, so an
//! installed command needs no files of its own.

use robots_conformance::process::Launch;
use robots_conformance::{Error, Result};
use std::path::{Path, PathBuf};

pub(crate) const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Clone, Copy)]
pub(crate) enum Runtime {
    /// The user's Python, with its standard library.
    Python,
    /// The virtual environment that `install` makes.
    PythonPackages,
    Node,
    Perl,
    Ruby,
}

pub(crate) fn own_python(home: &Path) -> PathBuf {
    home.join(if cfg!(windows) { "python/Scripts/python.exe" } else { "python/bin/python" })
}

impl Runtime {
    pub fn language(self) -> &'static str {
        match self {
            Runtime::Python | Runtime::PythonPackages => "Python",
            Runtime::Node => "JavaScript",
            Runtime::Perl => "Perl",
            Runtime::Ruby => "Ruby",
        }
    }

    pub fn remedy(self) -> &'static str {
        match self {
            Runtime::Python => "install Python 3.10 or later",
            Runtime::PythonPackages => "run `robots-conformance install`, which needs Python 3.10 or later",
            Runtime::Node => "run `robots-conformance install`, which needs Node.js 20 or later",
            Runtime::Perl => "install Perl's WWW::RobotRules (Debian: libwww-robotrules-perl)",
            Runtime::Ruby => "install Ruby's webrobots (Debian: ruby-webrobots)",
        }
    }

    pub fn launch(self, name: &str, script: &str, home: &Path) -> Result<Launch> {
        let installed = |path: PathBuf| {
            if path.exists() {
                Ok(path)
            } else {
                Err(Error::Setup(format!("{name} is not installed; {}", self.remedy())))
            }
        };
        Ok(match self {
            // -I keeps files of the working folder from shadowing a module.
            Runtime::Python => Launch::new(name, PYTHON, ["-I", "-c", script]),
            Runtime::PythonPackages => Launch::new(name, installed(own_python(home))?, ["-I", "-c", script]),
            Runtime::Node => {
                installed(home.join("node/node_modules"))?;
                Launch { folder: Some(home.join("node")), ..Launch::new(name, "node", ["-e", script]) }
            }
            Runtime::Perl => Launch::new(name, "perl", ["-e", script]),
            Runtime::Ruby => Launch::new(name, "ruby", ["-e", script]),
        })
    }
}
