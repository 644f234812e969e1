//! Installs the pinned Python and Node.js packages, each parser's apart, so that one failure costs
//! one parser.

use crate::scripts::{PYTHON, Runtime, environment, own_python, packages_folder};
use crate::{Bundled, BundledCrawler, pins};
use robots_conformance::files::io_error;
use robots_conformance::notation::brief;
use robots_conformance::process::Limits;
use robots_conformance::{About, Adapter, Error, Result};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const REASONS_SHOWN: usize = 6;

/// The folder for packages: `ROBOTS_CONFORMANCE_HOME`, or else one in the user's data folder.
pub fn default_home() -> PathBuf {
    let named = std::env::var_os("ROBOTS_CONFORMANCE_HOME").filter(|home| !home.is_empty());
    let home =
        named.map_or_else(|| dirs::data_local_dir().unwrap_or_default().join("robots-conformance"), PathBuf::from);
    std::path::absolute(&home).unwrap_or(home)
}

/// Installs one parser or crawler at each step, and yields what it says of itself once it starts, or why it
/// does not. It touches nothing but [`packages_folder`] and the package managers' caches.
pub fn install(home: &Path) -> impl Iterator<Item = Result<About>> {
    let parsers = Bundled::ALL.iter().filter_map(move |parser| {
        install_one(home, parser.name, parser.runtime()?, || Adapter::start(parser.launch(home)?, Limits::default()))
    });
    parsers.chain(BundledCrawler::ALL.iter().filter_map(move |crawler| {
        install_one(home, crawler.name, crawler.runtime()?, || crawler.crawler(home)?.start())
    }))
}

fn install_one(
    home: &Path,
    name: &str,
    runtime: Runtime,
    start: impl FnOnce() -> Result<Adapter>,
) -> Option<Result<About>> {
    let fetched = match runtime {
        Runtime::PythonPackages(packages) => replace(home, name, |folder| pip(home, packages, folder)),
        Runtime::Node(packages) => replace(home, name, |folder| npm(packages, folder)),
        _ => return None,
    };
    let failed = |why| Error::Setup(format!("cannot install {name}: {why}"));
    Some(fetched.and_then(|()| start()).map(|adapter| adapter.about().clone()).map_err(failed))
}

/// Has `fill` make the parser's folder anew. The old one stays if that fails.
fn replace(home: &Path, name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let parent = packages_folder(home);
    let failed = |error| io_error("write to", &parent, &error);
    let scratch = fs::create_dir_all(&parent).and_then(|()| tempfile::tempdir_in(&parent)).map_err(failed)?;
    let (new, current) = (scratch.path().join("new"), parent.join(name));
    fs::create_dir(&new).map_err(failed)?;
    fill(&new)?;
    if current.exists() {
        fs::rename(&current, scratch.path().join("old")).map_err(failed)?;
    }
    fs::rename(new, current).map_err(failed)
}

fn pip(home: &Path, packages: &[&str], folder: &Path) -> Result<()> {
    let python = own_python(home);
    if run("pip", Command::new(&python).args(["-I", "-m", "pip", "--version"])).is_err() {
        let what = format!("{PYTHON} -m venv");
        run(&what, Command::new(PYTHON).args(["-I", "-m", "venv", "--clear"]).arg(environment(home)))?;
    }
    let version = run("python", Command::new(&python).arg("--version"))?;
    let pins: Vec<_> = packages.iter().map(|package| pins::pip(package)).collect();
    let mut command = Command::new(&python);
    command.args(["-I", "-m", "pip", "install", "--quiet", "--no-user", "--target"]).arg(folder).args(&pins);
    // Google's parser has wheels up to Python 3.12, and its source asks for a CMake older than 4 accepts.
    command.env("CMAKE_POLICY_VERSION_MINIMUM", "3.5");
    let what = format!("pip install {}", pins.join(" "));
    run(&what, &mut command).map(drop).map_err(|why| {
        let remedy =
            format!("to try another, delete {} and put it on PATH as `{PYTHON}`", packages_folder(home).display());
        Error::Setup(format!("{why}\n  This is {}; {remedy}.", version.trim()))
    })
}

fn npm(packages: &[&str], folder: &Path) -> Result<()> {
    let pins: Vec<_> = packages.iter().map(|package| pins::npm(package)).collect();
    let mut command = Command::new(NPM);
    command.args(["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", "--prefix", "."]);
    run(&format!("npm install {}", pins.join(" ")), command.args(&pins).current_dir(folder)).map(drop)
}

/// The command's output, or an error in the command's own words.
fn run(what: &str, command: &mut Command) -> Result<String> {
    let output = command.output().map_err(|error| Error::Setup(format!("`{what}` does not start: {error}")))?;
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    if output.status.success() {
        return Ok(out);
    }
    Err(Error::Setup(format!("`{what}` failed ({}){}", output.status, reasons(&format!("{out}\n{err}")))))
}

/// The first lines of `log` that speak of an error, or else its first lines. A failed build ends
/// in a traceback, so its last lines say little.
fn reasons(log: &str) -> String {
    let mut seen = HashSet::new();
    let lines: Vec<_> = log.lines().map(str::trim).filter(|line| !line.is_empty() && seen.insert(*line)).collect();
    let is_error = |line: &&str| ["error", "fatal"].iter().any(|word| line.to_lowercase().contains(word));
    let errors: Vec<_> = lines.iter().copied().filter(is_error).collect();
    let shown = if errors.len() > 1 { errors } else { lines };
    shown.iter().take(REASONS_SHOWN).map(|line| format!("\n  | {}", brief(line, 200))).collect()
}
