//! The bundled crawlers. Each is set up as its documentation says for obeying robots.txt, and with all
//! else that it would fetch or listen on turned off.

use crate::pins;
use crate::scripts::{Runtime, own_python, packages_folder};
use robots_conformance::process::Launch;
use robots_conformance::{About, Error, Result};
use robots_crawler::Crawler;
use std::path::Path;

/// A crawler that can be named with `--crawler`.
#[derive(Clone, Copy)]
pub struct BundledCrawler {
    /// Its program's or package's name.
    pub name: &'static str,
    source: Source,
    note: &'static str,
}

#[derive(Clone, Copy)]
enum Source {
    /// A program of the system, with its product token and its arguments.
    Program(&'static str, &'static str),
    /// The first of the runtime's packages is the crawler.
    Script(Runtime, &'static str),
}

impl BundledCrawler {
    /// Every bundled crawler, whether or not it can run here.
    pub const ALL: &[BundledCrawler] = &[
        BundledCrawler {
            name: "wget",
            source: Source::Program("Wget", "--no-config --no-proxy --no-hsts --quiet --tries=1 --recursive {url}"),
            note: "It is run with --recursive and --tries=1. It obeys robots.txt only for the links that it follows.",
        },
        BundledCrawler {
            name: "wget2",
            source: Source::Program(
                "wget2",
                "--no-config --no-proxy --no-hsts --no-hpkp --no-ocsp --no-directories --max-threads=1 --quiet --tries=1 --recursive {url}",
            ),
            note: "It is run with --recursive, --tries=1, one thread, and --no-directories, as it would save all ports of a host in one.",
        },
        BundledCrawler {
            name: "scrapy",
            source: Source::Script(
                Runtime::PythonPackages(&["Scrapy", "Protego", "w3lib"]),
                include_str!("../scripts/scrapy_crawler.py"),
            ),
            note: "It is given start URLs, with ROBOTSTXT_OBEY, and the token as USER_AGENT. Its parser is Protego.",
        },
        BundledCrawler {
            name: "crawlee",
            source: Source::Script(
                Runtime::Node(&["@crawlee/cheerio", "robots-parser"]),
                include_str!("../scripts/crawlee-crawler.js"),
            ),
            note: "It is a CheerioCrawler that is given start URLs, with respectRobotsTxtFile. Its parser is robots-parser.",
        },
    ];

    /// The crawler called `name`, in any case.
    pub fn named(name: &str) -> Option<BundledCrawler> {
        BundledCrawler::ALL.iter().find(|crawler| crawler.name.eq_ignore_ascii_case(name)).copied()
    }

    /// The language in which it is written.
    pub fn language(&self) -> &'static str {
        self.runtime().map_or("C", Runtime::language)
    }

    pub(crate) fn runtime(&self) -> Option<Runtime> {
        if let Source::Script(runtime, _) = self.source { Some(runtime) } else { None }
    }

    /// The options of `test` that run it, with its whole command line if that needs no script.
    pub fn options(&self) -> String {
        match self.source {
            Source::Program(token, arguments) => format!("--crawler '{} {arguments}' --agent {token}", self.name),
            Source::Script(..) => format!("--crawler {}", self.name),
        }
    }

    /// How to run it. Packages are sought in `home`. The error says what is missing.
    pub fn crawler(&self, home: &Path) -> Result<Crawler> {
        let (name, folder) = (self.name, packages_folder(home).join(self.name));
        let missing = |remedy: &str| Error::Setup(format!("{name} is not installed; {remedy}"));
        let with = |launch, variable: &str, path: &Path| Launch {
            env: vec![(variable.into(), path.display().to_string())],
            ..launch
        };
        let (launch, token, version) = match self.source {
            Source::Program(token, arguments) => {
                let version = version_of(name).ok_or_else(|| missing(&format!("install it (Debian: {name})")))?;
                (Launch::new(name, name, arguments.split(' ')), Some(token.to_owned()), version)
            }
            Source::Script(runtime, _) if !folder.exists() => return Err(missing(runtime.remedy())),
            Source::Script(Runtime::Node(packages), script) => {
                let launch = Launch::new(name, "node", ["-e", script, "{urls}", "{agent}"]);
                (with(launch, "NODE_PATH", &folder.join("node_modules")), None, pinned(&pins::npm(packages[0])))
            }
            Source::Script(Runtime::PythonPackages(packages), script) => {
                let launch = Launch::new(name, own_python(home), ["-s", "-c", script, "{urls}", "{agent}"]);
                (with(launch, "PYTHONPATH", &folder), None, pinned(&pins::pip(packages[0])))
            }
            Source::Script(..) => unreachable!("no bundled crawler has another runtime"),
        };
        let about = About { name: name.into(), version, notes: vec![self.note.into()], ..About::default() };
        Ok(Crawler { token, about, ..Crawler::new(launch) })
    }
}

fn pinned(pin: &str) -> String {
    pin.rsplit(['=', '@']).next().unwrap_or_default().to_owned()
}

/// From a first line such as `GNU Wget 1.21.3 built on linux-gnu.`
fn version_of(program: &str) -> Option<String> {
    let output = std::process::Command::new(program).arg("--version").output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    text.split_whitespace().find(|word| word.starts_with(|first: char| first.is_ascii_digit())).map(str::to_owned)
}
