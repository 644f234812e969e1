//! Starts the adapters of other languages. Each script is embedded and passed as an argument, so an
//! installed command needs no files of its own.

use robots_conformance::process::Launch;
use robots_conformance::{Error, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub(crate) const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
pub(crate) const PYTHON_PROTOCOL: &str = include_str!("../scripts/protocol.py");
pub(crate) const NODE_PROTOCOL: &str = include_str!("../scripts/protocol.js");

/// What runs a script. The lists name the packages that `install` fetches for it.
#[derive(Clone, Copy)]
pub(crate) enum Runtime {
    /// The Python of this name on PATH, with its standard library.
    Python(&'static str),
    PythonPackages(&'static [&'static str]),
    Node(&'static [&'static str]),
    Perl,
    Ruby,
}

/// The one folder in `home` to which [`install`](crate::install) writes. Each parser has a folder
/// of its own in it, so that no two packages clash.
pub fn packages_folder(home: &Path) -> PathBuf {
    home.join("bundled-parsers")
}

/// The virtual environment, which holds only pip, and fixes the Python that the packages are for.
pub(crate) fn environment(home: &Path) -> PathBuf {
    packages_folder(home).join("python")
}

pub(crate) fn own_python(home: &Path) -> PathBuf {
    python_in(&environment(home))
}

pub(crate) fn python_in(environment: &Path) -> PathBuf {
    environment.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
}

impl Runtime {
    pub fn language(self) -> &'static str {
        match self {
            Runtime::Python(_) | Runtime::PythonPackages(_) => "Python",
            Runtime::Node(_) => "JavaScript",
            Runtime::Perl => "Perl",
            Runtime::Ruby => "Ruby",
        }
    }

    pub fn remedy(self) -> &'static str {
        match self {
            Runtime::Python(PYTHON) => "install Python 3.10 or later",
            Runtime::Python(_) => "install that version of Python, so that PATH has it as `python3.N`",
            Runtime::PythonPackages(_) => "run `robots-conformance install`, which needs Python 3.10 or later",
            Runtime::Node(_) => "run `robots-conformance install`, which needs Node.js 20 or later",
            Runtime::Perl => "install Perl's WWW::RobotRules (Debian: libwww-robotrules-perl)",
            Runtime::Ruby => "install Ruby's webrobots (Debian: ruby-webrobots)",
        }
    }

    pub fn launch(self, name: &str, script: &str, home: &Path) -> Result<Launch> {
        let installed = || {
            Some(packages_folder(home).join(name))
                .filter(|folder| folder.exists())
                .ok_or_else(|| Error::Setup(format!("{name} is not installed; {}", self.remedy())))
        };
        let python = |program: OsString, packages: Option<PathBuf>| {
            let embedded = include_str!("../scripts/embedded.py");
            // Not -I, which would ignore the fixed hash seed. The script cleans its own path.
            let arguments = ["-s", "-c", embedded, PYTHON_PROTOCOL, script, name].map(OsString::from);
            Launch::new(name, program, arguments.into_iter().chain(packages.map(OsString::from)))
        };
        Ok(match self {
            Runtime::Python(program) => python(program.into(), None),
            Runtime::PythonPackages(_) => python(own_python(home).into(), Some(installed()?)),
            Runtime::Node(_) => {
                // A block for each, so that their names do not clash.
                let script =
                    format!("'use strict';\n{{{NODE_PROTOCOL}}}\n{{{script}}}\nexports.serve(module.exports);");
                Launch { folder: Some(installed()?), ..Launch::new(name, "node", ["-e", &script]) }
            }
            Runtime::Perl => Launch::new(name, "perl", ["-e", script]),
            Runtime::Ruby => Launch::new(name, "ruby", ["-e", script]),
        })
    }
}
