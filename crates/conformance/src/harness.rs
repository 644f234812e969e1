//! Runs the suite as a `cargo test` target: one trial for each case, with the parser in a worker
//! process that is this same test binary.

mod choice;
mod options;
mod reporting;
mod trials;

use crate::cases::Library;
use crate::known::KnownFailures;
use crate::process::{Limits, is_own_worker};
use crate::{Adapter, Level, Reply, Result, serve};
use clap::Parser;
use options::Options;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Tests a parser given as a function of the file's bytes, a product token and an absolute URL. It
/// returns whether the URL may be fetched, or a `Result` of that.
pub fn test<R: Reply<bool>>(name: &str, allows: impl Fn(&[u8], &str, &str) -> R + Send + Sync + 'static) -> ! {
    Suite::new(Adapter::from_fn(name, allows)).run()
}

/// Tests a parser of META tags and X-Robots-Tag headers. It returns the directives in force.
///
/// ```no_run
/// use robots_reference::tags::Directives;
///
/// robots_conformance::test_tags("my-tags", |page| Directives::of_page(&page.html, &page.headers, &page.agent).list());
/// ```
#[cfg(feature = "tags")]
pub fn test_tags<R: Reply<Vec<String>>>(name: &str, tags: impl Fn(&crate::Page) -> R + Send + Sync + 'static) -> ! {
    Suite::new(Adapter::new(name).tags(tags)).run()
}

/// Tests a fetcher, given as a function of the robots.txt's URL, a product token and the URL to
/// judge.
///
/// ```no_run
/// # mod my_crawler { pub fn may_fetch(_: &str, _: &str, _: &str) -> std::io::Result<bool> { Ok(true) } }
/// robots_conformance::test_fetch("my-crawler", |robots_url, agent, url| my_crawler::may_fetch(robots_url, agent, url));
/// ```
#[cfg(feature = "fetch")]
pub fn test_fetch<R: Reply<bool>>(name: &str, allows: impl Fn(&str, &str, &str) -> R + Send + Sync + 'static) -> ! {
    let fetch = move |fetch: &crate::Fetch| {
        fetch
            .urls
            .iter()
            .map(|url| allows(&fetch.robots_url, &fetch.agent, url).into_result())
            .collect::<Result<Vec<_>, _>>()
    };
    Suite::new(Adapter::new(name).fetch(fetch)).run()
}

type ExtraTrial = Box<dyn FnOnce(&mut Adapter, &KnownFailures, &Library) -> Result<(), String> + Send>;

/// Where the accepted behaviour is kept.
enum Acceptance {
    KnownFailures(PathBuf),
    /// The snapshot, and what holds a new text against it.
    #[cfg_attr(not(feature = "snapshot"), expect(dead_code))]
    Snapshot(PathBuf, fn(&Path, &str) -> Result<(), String>),
}

/// insta prints the diff, saves the new text for review, and panics.
#[cfg(feature = "snapshot")]
fn assert_with_insta(path: &Path, text: &str) -> Result<(), String> {
    let path = std::path::absolute(path).map_err(|error| error.to_string())?;
    let (folder, name) = (path.parent().unwrap_or(&path), path.file_stem().unwrap_or_default().to_string_lossy());
    let assert = || {
        insta::with_settings!({ snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(&*name, text);
        });
    };
    crate::contain_panics();
    crate::panics::caught(assert).map_err(|why| {
        format!("{}\nSee the diff above, and run `cargo insta review`.\n", why.rsplit(": ").next().unwrap_or_default())
    })
}

/// The suite with options. Relative paths start at the package's root.
///
/// ```no_run
/// use robots_conformance::{Adapter, Feature, Level, Suite};
///
/// # fn allows(_: &[u8], _: &str, _: &str) -> bool { true }
/// let adapter = Adapter::from_fn("my-parser", allows).declare(Feature::CallerNormalises);
/// Suite::new(adapter).cases("tests/cases").level(Level::Should).run();
/// ```
pub struct Suite {
    adapter: Adapter,
    own_cases: Vec<PathBuf>,
    acceptance: Acceptance,
    level: Option<Level>,
    limits: Limits,
    extras: Vec<(String, ExtraTrial)>,
}

impl Suite {
    /// The embedded cases, for `adapter`.
    pub fn new(adapter: Adapter) -> Suite {
        let acceptance = Acceptance::KnownFailures(KnownFailures::default_path(&adapter.about().name));
        Suite { adapter, own_cases: Vec::new(), acceptance, level: None, limits: Limits::default(), extras: Vec::new() }
    }

    /// Also runs the cases of a YAML file, or of a folder of them.
    #[must_use]
    pub fn cases(mut self, path: impl Into<PathBuf>) -> Suite {
        self.own_cases.push(path.into());
        self
    }

    /// Keeps the known failures here, not in `NAME.known-failures.yaml`.
    #[must_use]
    pub fn known_failures(mut self, path: impl Into<PathBuf>) -> Suite {
        self.acceptance = Acceptance::KnownFailures(path.into());
        self
    }

    /// Keeps the parser's disagreements in the insta snapshot `tests/snapshots/NAME.snap`, in place of known
    /// failures. Unlike those, it holds the choices on open questions too.
    #[cfg(feature = "snapshot")]
    #[must_use]
    pub fn snapshot(mut self) -> Suite {
        let name = crate::files::safe_name(&self.adapter.about().name);
        self.acceptance = Acceptance::Snapshot(format!("tests/snapshots/{name}.snap").into(), assert_with_insta);
        self
    }

    /// Asks only the checks of this level and of firmer ones.
    #[must_use]
    pub fn level(mut self, weakest: Level) -> Suite {
        self.level = Some(weakest);
        self
    }

    /// Allows each request this long, not 5 seconds.
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Suite {
        self.limits.timeout = timeout;
        self
    }

    /// Adds a trial that is given the isolated parser, as `robots-differential` does for its fuzz.
    #[doc(hidden)]
    #[must_use]
    pub fn trial(
        mut self,
        name: &str,
        run: impl FnOnce(&mut Adapter, &KnownFailures, &Library) -> Result<(), String> + Send + 'static,
    ) -> Suite {
        self.extras.push((name.to_owned(), Box::new(run)));
        self
    }

    /// Runs the tests that the command line selects, and exits.
    pub fn run(self) -> ! {
        let passed = match (!is_own_worker()).then(Options::parse).filter(|options| !options.serve) {
            Some(options) => self.run_trials(&options),
            None => serve(&self.adapter).map(|()| true),
        };
        if let Err(error) = &passed {
            eprintln!("error: {error}");
        }
        std::process::exit(if passed == Ok(true) { 0 } else { 101 })
    }
}
