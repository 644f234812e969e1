//! What an author says of a parser, and the functions that call it. Asking it is left to `asking`.

mod asking;

use crate::errands::Errands;
use crate::process::Connection;
use crate::{About, Answers, Feature, Fetch, Page, Parser, Query, Reply, Result};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

type Operation<R> = Option<Arc<dyn Fn(&R) -> Result<Answers, String> + Send + Sync>>;

/// A parser and the way to call it.
#[derive(Clone)]
pub struct Adapter {
    about: About,
    check: Operation<Query>,
    tags: Operation<Page>,
    fetch: Operation<Fetch>,
    connection: Option<Connection>,
    errands: Option<Errands>,
    waited: Duration,
    /// By agent; see [`requests`](Self::requests).
    requests: BTreeMap<String, Vec<String>>,
    /// A fetcher is restarted before a port comes again.
    #[cfg(feature = "fetch")]
    lap_of_ports: usize,
}

impl Adapter {
    /// A parser with no operations yet.
    pub fn new(name: &str) -> Adapter {
        let about = About { name: name.to_owned(), ..About::default() };
        Adapter {
            about,
            check: None,
            tags: None,
            fetch: None,
            connection: None,
            errands: None,
            waited: Duration::ZERO,
            requests: BTreeMap::new(),
            #[cfg(feature = "fetch")]
            lap_of_ports: 0,
        }
        .declare(Feature::NoCheck)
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
                request_rate: P::request_rate(&rules),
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

    /// Adds a sentence to show beside its score, such as what the parser asks of its callers.
    #[must_use]
    pub fn note(mut self, note: &str) -> Adapter {
        self.about.notes.push(note.to_owned());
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
}
