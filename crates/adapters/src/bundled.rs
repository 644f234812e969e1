//! The list of bundled parsers, and how each is started.

use crate::scripts::{PYTHON, Runtime};
use crate::{reference, rust};
use robots_conformance::process::{Launch, Limits};
use robots_conformance::{Adapter, Error, Result};
use std::path::Path;

/// A parser that can be named with `--parser`.
#[derive(Clone, Copy)]
pub struct Bundled {
    /// Its crate's or package's name.
    pub name: &'static str,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    Reference(fn(Adapter) -> Adapter),
    /// `None` for a heavy crate that is not built.
    Rust(Option<fn(Adapter) -> Adapter>),
    Script(Runtime, &'static str),
}

macro_rules! heavy {
    ($module:ident) => {{
        #[cfg(feature = "heavy")]
        let source = Source::Rust(Some(crate::heavy::$module::adapt));
        #[cfg(not(feature = "heavy"))]
        let source = Source::Rust(None);
        source
    }};
}

macro_rules! script {
    ($runtime:expr, $file:literal) => {
        Source::Script($runtime, include_str!(concat!("../scripts/", $file)))
    };
}

const fn bundled(name: &'static str, source: Source) -> Bundled {
    Bundled { name, source }
}

macro_rules! cpython {
    ($version:literal) => {
        bundled(
            concat!("urllib.robotparser-", $version),
            script!(Runtime::Python(concat!("python", $version)), "urllib_adapter.py"),
        )
    };
}

/// These run only when named, as they would repeat one of the two CPython parsers in the list.
const OTHER_CPYTHONS: &[Bundled] =
    &[cpython!("3.10"), cpython!("3.11"), cpython!("3.12"), cpython!("3.13"), cpython!("3.15")];

impl Bundled {
    /// Every bundled parser, whether or not it can run here.
    pub const ALL: &[Bundled] = &[
        bundled("reference", Source::Reference(reference::rfc9309)),
        bundled("reference-google", Source::Reference(reference::google)),
        bundled("robotxt", Source::Rust(Some(rust::robotxt::adapt))),
        bundled("texting_robots", Source::Rust(Some(rust::texting_robots::adapt))),
        bundled("fast-robots", Source::Rust(Some(rust::fast_robots::adapt))),
        bundled("fast-robots-matcher", Source::Rust(Some(rust::fast_robots::adapt_matcher))),
        bundled("robotstxt", Source::Rust(Some(rust::robotstxt::adapt))),
        bundled("robotstxt-with-cache", Source::Rust(Some(rust::robotstxt_with_cache::adapt))),
        bundled("cylon", Source::Rust(Some(rust::cylon::adapt))),
        bundled("robotparser-rs", Source::Rust(Some(rust::robotparser_rs::adapt))),
        bundled("robots_txt", Source::Rust(Some(rust::robots_txt::adapt))),
        bundled("robotparser", heavy!(robotparser)),
        bundled("halldyll-robots", heavy!(halldyll_robots)),
        bundled("robotstxt-rs", heavy!(robotstxt_rs)),
        bundled("spider", heavy!(spider)),
        bundled("google", script!(Runtime::PythonPackages(&["jwm.robotstxt"]), "google.py")),
        bundled("fast-robotstxt", script!(Runtime::PythonPackages(&["fast-robotstxt"]), "fast_robotstxt.py")),
        bundled("protego", script!(Runtime::PythonPackages(&["Protego"]), "protego_adapter.py")),
        bundled("robotspy", script!(Runtime::PythonPackages(&["robotspy"]), "robotspy.py")),
        bundled(
            "robotexclusionrulesparser",
            script!(Runtime::PythonPackages(&["robotexclusionrulesparser"]), "robotexclusionrulesparser_adapter.py"),
        ),
        bundled("urllib.robotparser", script!(Runtime::Python(PYTHON), "urllib_adapter.py")),
        cpython!("3.14"),
        bundled("robots-parser", script!(Runtime::Node(&["robots-parser"]), "robots-parser.js")),
        bundled(
            "robots-txt-guard",
            script!(Runtime::Node(&["robots-txt-guard", "robots-txt-parse", "split2"]), "robots-txt-guard.js"),
        ),
        bundled(
            "robot-directives",
            script!(Runtime::Node(&["robot-directives", "isbot", "useragent"]), "robot-directives.js"),
        ),
        bundled("WWW::RobotRules", script!(Runtime::Perl, "www-robotrules.pl")),
        bundled("webrobots", script!(Runtime::Ruby, "webrobots.rb")),
    ];

    /// The parser called `name`, whatever its case and punctuation. The names of the packages that
    /// hold a parser work too.
    pub fn named(name: &str) -> Result<Bundled> {
        let letters =
            |name: &str| name.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_lowercase();
        let wanted = match letters(name).as_str() {
            "jwmrobotstxt" => "google".to_owned(),
            "urllib" => "urllibrobotparser".to_owned(),
            other => other.to_owned(),
        };
        // `robots_txt` and `robotstxt` are two crates.
        let all = || Bundled::ALL.iter().chain(OTHER_CPYTHONS);
        let exact = all().find(|parser| parser.name.replace('_', "-").eq_ignore_ascii_case(&name.replace('_', "-")));
        exact.or_else(|| all().find(|parser| letters(parser.name) == wanted)).copied().ok_or_else(|| {
            let names: Vec<_> = Bundled::ALL.iter().map(|parser| parser.name).collect();
            Error::Setup(format!(
                "unknown parser `{name}`; use --python, --node or --command for your own, or one of {}",
                names.join(", ")
            ))
        })
    }

    /// The third-party parsers that are compiled into this program.
    pub fn built_in() -> impl Iterator<Item = Adapter> {
        Bundled::ALL.iter().filter(|parser| !parser.is_reference()).filter_map(Bundled::adapter)
    }

    /// Whether it is one of our own dialects.
    pub fn is_reference(&self) -> bool {
        matches!(self.source, Source::Reference(_))
    }

    /// Whether it is compiled into this program.
    pub fn is_built_in(&self) -> bool {
        matches!(self.source, Source::Reference(_) | Source::Rust(Some(_)))
    }

    /// The language in which the parser is written.
    pub fn language(&self) -> &'static str {
        match self.source {
            Source::Script(..) if matches!(self.name, "google" | "fast-robotstxt") => "C++",
            Source::Script(runtime, _) => runtime.language(),
            _ => "Rust",
        }
    }

    /// The language of the bundled parser that goes by exactly this name.
    pub fn language_of(name: &str) -> Option<&'static str> {
        Bundled::named(name).ok().filter(|parser| parser.name == name).map(|parser| parser.language())
    }

    pub(crate) fn runtime(&self) -> Option<Runtime> {
        if let Source::Script(runtime, _) = self.source { Some(runtime) } else { None }
    }

    /// The parser in this process, if it is built in.
    pub fn adapter(&self) -> Option<Adapter> {
        match self.source {
            Source::Reference(adapt) | Source::Rust(Some(adapt)) => Some(adapt(Adapter::new(self.name))),
            _ => None,
        }
    }

    /// How to start it. A built-in one is this program with `serve NAME`; packages are sought in
    /// `home`, where [`install`](crate::install) puts them. The error says what is missing.
    pub fn launch(&self, home: &Path) -> Result<Launch> {
        match self.source {
            Source::Rust(None) => Err(Error::Setup(format!("{} is not built in; {}", self.name, self.remedy()))),
            Source::Script(runtime, script) => runtime.launch(self.name, script, home),
            _ => Launch::own(self.name, &["serve", self.name]),
        }
    }

    /// Starts it in a process of its own. The error says what is missing.
    pub fn start(&self, home: &Path, limits: Limits) -> Result<Adapter> {
        Adapter::start(self.launch(home)?, limits).map_err(|error| match error {
            Error::Setup(why) if !self.is_built_in() => Error::Setup(format!("{}: {why}", self.remedy())),
            error => error,
        })
    }

    /// What to do if it does not start.
    pub fn remedy(&self) -> &'static str {
        match self.source {
            Source::Script(runtime, _) => runtime.remedy(),
            _ => "build with `--features heavy`, which needs OpenSSL (Debian: libssl-dev, pkg-config)",
        }
    }
}
