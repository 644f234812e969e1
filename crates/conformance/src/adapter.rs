//! Puts a parser behind the suite's questions, in this process. Surviving a hang or an abort is
//! left to `process`.

use crate::protocol::Request;
use crate::{About, Answers, Feature, Fetch, Outcome, Page, Query, Result};
use robots_reference::{Dialect, Robots, normalise_url};
use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

/// A parser that parses once and is then asked many times.
///
/// ```no_run
/// use robots_conformance::{Adapter, Feature, Parser, Suite};
/// use robots_reference::Robots;
///
/// struct Mine;
///
/// impl Parser for Mine {
///     type Rules<'a> = Robots<'a>;
///     const SUPPORTS: &[Feature] = &[Feature::CrawlDelay];
///
///     fn parse<'a>(robots: &'a [u8], agent: &'a str) -> Result<Robots<'a>, String> {
///         Ok(Robots::parse(robots, agent))
///     }
///     fn allows(rules: &Robots<'_>, url: &str) -> bool {
///         rules.allows(url)
///     }
///     fn crawl_delay(rules: &Robots<'_>) -> Option<f64> {
///         rules.crawl_delay()
///     }
/// }
///
/// Suite::new(Adapter::of::<Mine>("my-parser")).run();
/// ```
pub trait Parser {
    /// A parsed file.
    type Rules<'a>;

    /// The extras to judge: [`Feature::CrawlDelay`], [`Feature::Sitemaps`], and
    /// [`Feature::CallerNormalises`] to be given normalised URLs.
    const SUPPORTS: &[Feature] = &[];

    /// Parses a file for a product token. An error counts as `rejected`.
    fn parse<'a>(robots: &'a [u8], agent: &'a str) -> Result<Self::Rules<'a>, String>;

    /// Whether the absolute `url` may be fetched.
    fn allows(rules: &Self::Rules<'_>, url: &str) -> bool;

    /// The Crawl-delay in seconds.
    fn crawl_delay(_rules: &Self::Rules<'_>) -> Option<f64> {
        None
    }

    /// The Sitemap values.
    fn sitemaps(_rules: &Self::Rules<'_>) -> Vec<String> {
        Vec::new()
    }
}

/// What a parser's closure returns: a `T`, or a `Result` of one whose error counts as `rejected`.
pub trait Reply<T> {
    /// The value, or the parser's reason for giving none.
    fn into_result(self) -> Result<T, String>;
}

macro_rules! plain_replies {
    ($($kind:ty),*) => {$(
        impl Reply<$kind> for $kind {
            fn into_result(self) -> Result<$kind, String> {
                Ok(self)
            }
        }
    )*};
}
plain_replies!(bool, Vec<bool>, Vec<String>, Answers);

impl<T, E: Display> Reply<T> for Result<T, E> {
    fn into_result(self) -> Result<T, String> {
        self.map_err(|error| error.to_string())
    }
}

/// Anything that answers requests: an [`Adapter`] or a [`Worker`](crate::process::Worker).
pub trait Subject {
    /// What it says of its parser.
    fn about(&self) -> &About;

    /// Sends one request. An error means that no request can be answered any more.
    fn ask(&mut self, request: &Request<'_>) -> Result<Outcome>;

    /// Gives up on a request sooner than the timeout says, or with `None` no longer does. Only a
    /// parser in another process can be cut short.
    fn set_patience(&mut self, _patience: Option<std::time::Duration>) {}

    /// Asks about URLs, normalised first if the parser leaves that to its caller.
    fn ask_query(&mut self, query: &Query) -> Result<Outcome> {
        let mut query = Cow::Borrowed(query);
        if self.about().has(Feature::CallerNormalises) {
            query.to_mut().urls.iter_mut().for_each(|url| *url = normalise_url(url));
        }
        self.ask(&Request::Check(query))
    }
}

type Operation<R> = Option<Arc<dyn Fn(&R) -> Result<Answers, String> + Send + Sync>>;

/// A parser in this process, with the operations that it supports.
#[derive(Clone)]
pub struct Adapter {
    about: About,
    check: Operation<Query>,
    tags: Operation<Page>,
    fetch: Operation<Fetch>,
}

impl Adapter {
    /// A parser with no operations yet.
    pub fn new(name: &str) -> Adapter {
        let about = About { name: name.to_owned(), ..About::default() };
        Adapter { about, check: None, tags: None, fetch: None }.declare(Feature::NoCheck)
    }

    /// A parser given as a function of the file, the product token and an absolute URL.
    pub fn from_fn<R: Reply<bool>>(
        name: &str,
        allows: impl Fn(&[u8], &str, &str) -> R + Send + Sync + 'static,
    ) -> Adapter {
        Adapter::new(name).check(move |query| {
            let verdicts = query.urls.iter().map(|url| allows(&query.robots, &query.agent, url).into_result());
            verdicts.collect::<Result<Vec<_>, _>>().map(Answers::from)
        })
    }

    /// A parser given as a [`Parser`].
    pub fn of<P: Parser>(name: &str) -> Adapter {
        let adapter = Adapter::new(name).check(|query| {
            P::parse(&query.robots, &query.agent).map(|rules| Answers {
                allowed: query.urls.iter().map(|url| P::allows(&rules, url)).collect(),
                crawl_delay: P::crawl_delay(&rules),
                sitemaps: P::sitemaps(&rules),
                ..Answers::default()
            })
        });
        P::SUPPORTS.iter().copied().fold(adapter, Adapter::declare)
    }

    /// Records the parser's version in results.
    #[must_use]
    pub fn version(mut self, version: &str) -> Adapter {
        version.clone_into(&mut self.about.version);
        self
    }

    /// Declares a feature, such as [`Feature::CallerNormalises`].
    #[must_use]
    pub fn declare(mut self, feature: Feature) -> Adapter {
        self.about.declare(feature);
        self
    }

    /// Has the parser judged on these page directives alone.
    #[must_use]
    pub fn knows_directives(mut self, names: &[&str]) -> Adapter {
        self.about.directives = Some(names.iter().map(|name| (*name).to_owned()).collect());
        self
    }

    /// Answers a whole query at once.
    #[must_use]
    pub fn check<R: Reply<Answers>>(mut self, check: impl Fn(&Query) -> R + Send + Sync + 'static) -> Adapter {
        self.about.supports.retain(|listed| listed != Feature::NoCheck.id());
        self.check = Some(Arc::new(move |query| check(query).into_result()));
        self
    }

    /// Gives the directives in force on a page, such as `noindex` and `max-snippet:20`.
    #[must_use]
    pub fn tags<R: Reply<Vec<String>>>(mut self, tags: impl Fn(&Page) -> R + Send + Sync + 'static) -> Adapter {
        self.tags =
            Some(Arc::new(move |page| Ok(Answers { directives: tags(page).into_result()?, ..Answers::default() })));
        self.declare(Feature::Tags)
    }

    /// Fetches a robots.txt with the parser's own client, and gives a verdict for each URL.
    #[must_use]
    pub fn fetch<R: Reply<Vec<bool>>>(mut self, fetch: impl Fn(&Fetch) -> R + Send + Sync + 'static) -> Adapter {
        self.fetch = Some(Arc::new(move |request| fetch(request).into_result().map(Answers::from)));
        self.declare(Feature::Fetch)
    }

    /// Runs one request. A panic is an outcome.
    pub fn answer(&self, request: &Request<'_>) -> Outcome {
        let run = || match request {
            Request::Check(query) => self.check.as_ref().map(|check| check(query)),
            Request::Tags(page) => self.tags.as_ref().map(|tags| tags(page)),
            Request::Fetch(fetch) => self.fetch.as_ref().map(|run| run(fetch)),
        };
        let was_inside = INSIDE_PARSER.replace(true);
        let result = panic::catch_unwind(AssertUnwindSafe(run));
        INSIDE_PARSER.set(was_inside);
        match result {
            Ok(Some(Ok(answers))) => match request.url_count() {
                Some(urls) if urls != answers.allowed.len() => {
                    Outcome::Crashed(format!("{} verdicts for {urls} URLs", answers.allowed.len()))
                }
                // JSON has no infinity, and both ways of asking must agree.
                _ => Outcome::Answered(Answers {
                    crawl_delay: answers.crawl_delay.filter(|delay| delay.is_finite()),
                    ..answers
                }),
            },
            Ok(Some(Err(why))) => Outcome::Rejected(why),
            Ok(None) => Outcome::Unsupported("the parser has no such operation".into()),
            Err(payload) => {
                let message =
                    payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
                Outcome::Crashed(format!("panicked{}: {}", PANIC_PLACE.take(), message.unwrap_or("no message")))
            }
        }
    }
}

impl Subject for Adapter {
    fn about(&self) -> &About {
        &self.about
    }

    fn ask(&mut self, request: &Request<'_>) -> Result<Outcome> {
        Ok(self.answer(request))
    }
}

impl Answers {
    /// What the reference parser says to `query` in `dialect`.
    pub fn of_reference(query: &Query, dialect: Dialect) -> Answers {
        let robots = Robots::parse_with(&query.robots, &query.agent, dialect);
        Answers {
            allowed: query.urls.iter().map(|url| robots.allows(url)).collect(),
            crawl_delay: robots.crawl_delay(),
            sitemaps: robots.sitemaps().map(Cow::into_owned).collect(),
            directives: Vec::new(),
        }
    }
}

thread_local! {
    static INSIDE_PARSER: Cell<bool> = const { Cell::new(false) };
    static PANIC_PLACE: Cell<String> = const { Cell::new(String::new()) };
}

/// Makes a panic inside a parser quiet and survivable. Any other panic still reaches the hook that
/// was set before, which under libFuzzer aborts.
pub fn contain_panics() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let outer = panic::take_hook();
        panic::set_hook(Box::new(move |info| match info.location() {
            Some(place) if INSIDE_PARSER.get() => {
                let file = place.file().rsplit(['/', '\\']).next().unwrap_or_default();
                PANIC_PLACE.set(format!(" at {file}:{}", place.line()));
            }
            _ => outer(info),
        }));
    });
}
