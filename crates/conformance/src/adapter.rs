//! How a parser is called: directly, or through the protocol in a process of its own.

use crate::cases::Response;
use crate::errands::{Driver, Errand, Errands, Purpose, Sighting};
use crate::panics::caught;
use crate::process::{Connection, Launch, Limits};
use crate::protocol::Request;
use crate::{About, Answers, Feature, Fetch, Outcome, Page, Parser, Query, Rate, Reply, Result};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

type Operation<R> = Option<Arc<dyn Fn(&R) -> Result<Answers, String> + Send + Sync>>;

/// A parser and the way to call it. A clone of one in another process starts a process of its own.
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

    /// A parser that speaks the protocol in another process, where a hang, an abort or a memory
    /// blow-up costs one request and no more.
    pub fn start(launch: Launch, limits: Limits) -> Result<Adapter> {
        let (connection, about) = Connection::open(launch, limits)?;
        Ok(Adapter { about, connection: Some(connection), ..Adapter::new("") })
    }

    /// A whole crawler, which `driver` runs.
    pub fn crawler(about: About, driver: impl Driver + 'static) -> Adapter {
        let adapter = Adapter { about, errands: Some(Errands::new(Arc::new(driver))), ..Adapter::new("") };
        adapter.declare(Feature::Crawler).declare(Feature::Fetch)
    }

    /// What it says of its parser.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// The same, to amend.
    pub fn about_mut(&mut self) -> &mut About {
        &mut self.about
    }

    /// How its process is started, if it has one.
    pub fn launch(&self) -> Option<&Launch> {
        self.connection.as_ref().map(Connection::launch)
    }

    /// How much CPU time a request may take, if the parser is in a process that can be stopped.
    pub fn timeout(&self) -> Option<Duration> {
        self.connection.as_ref().map(Connection::timeout)
    }

    /// How long its requests have taken in all.
    pub fn waited(&self) -> Duration {
        self.waited
    }

    /// The CPU time that its requests have taken in all, without start-up. Each call asks the system,
    /// so call it around the requests that matter. For a parser in this process it is
    /// [`waited`](Self::waited).
    pub fn cpu_time(&self) -> Duration {
        self.connection.as_ref().map_or(self.waited, Connection::cpu_time)
    }

    /// Gives the next request a fresh process, if the parser has one.
    pub fn restart(&mut self) {
        // The next request fails with the same error.
        let _ = self.finish();
    }

    /// As [`restart`](Self::restart), but fails if the adapter printed more replies than it had
    /// requests. Call it after the last request, before showing what the parser said.
    pub fn finish(&mut self) -> Result<()> {
        self.connection.as_mut().map_or(Ok(()), Connection::finish)
    }

    /// Sends one request. An error means that no request can be answered any more.
    pub fn ask(&mut self, request: &Request<'_>) -> Result<Outcome> {
        self.ask_within(request, None)
    }

    /// Asks about the URLs of one file.
    pub fn ask_query(&mut self, query: &Query) -> Result<Outcome> {
        self.ask(&Request::Check(Cow::Borrowed(query)))
    }

    /// As [`ask`](Self::ask), but a parser in another process is given up on after `patience`, of
    /// CPU time or of sleep, with no second try.
    pub fn ask_within(&mut self, request: &Request<'_>, patience: Option<Duration>) -> Result<Outcome> {
        match self.about.given(request) {
            Request::Check(query) if self.about.is_served() => self.serve(Errand::Check(query.into_owned()), patience),
            Request::Tags(page) if self.errands.is_some() => self.serve(Errand::Tags(page.into_owned()), patience),
            request => {
                self.requests.clear();
                self.ask_directly(&request, patience)
            }
        }
    }

    /// Asks about the URLs of a fetch case, while a server gives its `responses`.
    pub fn ask_scenario(&mut self, responses: &[Response], agent: &str, urls: Vec<String>) -> Result<Outcome> {
        self.serve(Errand::Scenario { responses: responses.to_vec(), agent: agent.to_owned(), urls }, None)
    }

    /// The HTTP requests that the parser made for its last answer as `agent`, a line each, if it was served.
    pub fn requests(&self, agent: &str) -> Vec<String> {
        self.requests.get(agent).cloned().unwrap_or_default()
    }

    /// Begins a [rehearsal](crate::errands), if this is a crawler, and says whether it is. Until
    /// [`catch_up`](Self::catch_up), what the crawler has not answered before is "not asked".
    pub(crate) fn rehearse(&mut self) -> bool {
        self.errands.as_mut().map(Errands::rehearse).is_some()
    }

    /// Whether this is a crawler that has yet to answer `request`.
    pub(crate) fn awaits(&self, request: &Request<'_>) -> bool {
        let is_new =
            |errands: &Errands| Errand::of(self.about.given(request)).is_some_and(|errand| !errands.is_done(&errand));
        self.errands.as_ref().is_some_and(is_new)
    }

    /// Ends a rehearsal and says whether it had requests. They are asked all at once, or with no `purpose` dropped.
    pub(crate) fn catch_up(&mut self, purpose: Option<Purpose>) -> Result<bool> {
        let Some(errands) = &mut self.errands else { return Ok(false) };
        let postponed = errands.take_postponed();
        let had_any = !postponed.is_empty();
        purpose.map_or(Ok(()), |purpose| errands.run(postponed, purpose)).map(|()| had_any)
    }

    fn serve(&mut self, errand: Errand, patience: Option<Duration>) -> Result<Outcome> {
        let agent = errand.agent().to_owned();
        let sighting = match &mut self.errands {
            Some(errands) => errands.ask(errand)?,
            None => self.serve_fetcher(&errand, patience)?,
        };
        self.requests.insert(agent, sighting.requests);
        Ok(sighting.outcome)
    }

    #[cfg(feature = "fetch")]
    fn serve_fetcher(&mut self, errand: &Errand, patience: Option<Duration>) -> Result<Sighting> {
        crate::http::serve_fetcher(errand, self.timeout(), |fetch| {
            if std::mem::replace(&mut self.lap_of_ports, crate::http::lap()) != self.lap_of_ports {
                self.restart();
            }
            self.ask_directly(&Request::Fetch(Cow::Owned(fetch)), patience)
        })
    }

    #[cfg(not(feature = "fetch"))]
    fn serve_fetcher(&mut self, _: &Errand, _: Option<Duration>) -> Result<Sighting> {
        let remedy = "testing a fetcher needs the `fetch` feature of robots-conformance; add it in Cargo.toml";
        Err(crate::Error::Setup(remedy.into()))
    }

    fn ask_directly(&mut self, request: &Request<'_>, patience: Option<Duration>) -> Result<Outcome> {
        let started = Instant::now();
        let outcome = match &mut self.connection {
            Some(connection) => connection.ask(request, patience),
            None => Ok(self.answer(request)),
        };
        self.waited += started.elapsed();
        outcome
    }

    /// Calls the parser in this process, with the request as it is. A panic is an outcome.
    pub fn answer(&self, request: &Request<'_>) -> Outcome {
        let result = caught(|| match request {
            Request::Check(query) => self.check.as_ref().map(|check| check(query)),
            Request::Tags(page) => self.tags.as_ref().map(|tags| tags(page)),
            Request::Fetch(fetch) => self.fetch.as_ref().map(|run| run(fetch)),
        });
        match result {
            Ok(Some(Ok(answers))) => match request.url_count() {
                Some(urls) if urls != answers.allowed.len() => {
                    Outcome::Crashed(format!("{} verdicts for {urls} URLs", answers.allowed.len()))
                }
                // JSON has no infinity, and both ways of asking must agree.
                _ => Outcome::Answered(Answers {
                    crawl_delay: answers.crawl_delay.filter(|delay| delay.is_finite()),
                    request_rate: answers.request_rate.filter(Rate::is_finite),
                    ..answers
                }),
            },
            Ok(Some(Err(why))) => Outcome::Rejected(why),
            Ok(None) => Outcome::Unsupported("the parser has no such operation".into()),
            Err(how) => Outcome::Crashed(how),
        }
    }
}
