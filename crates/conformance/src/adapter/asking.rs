//! Asks a parser: directly, through the protocol in a process of its own, or by serving it a site.

use super::Adapter;
use crate::cases::Response;
use crate::errands::{Driver, Errand, Errands, Purpose, Sighting};
use crate::panics::caught;
use crate::process::{Connection, Launch, Limits};
use crate::protocol::Request;
use crate::{About, Answers, Feature, Outcome, Query, Rate, Result};
use std::borrow::Cow;
use std::sync::Arc;
use std::time::{Duration, Instant};

#[doc(hidden)]
impl Adapter {
    /// A parser that speaks the protocol in another process, where a hang, an abort or a memory
    /// blow-up costs one request and no more. A clone starts a process of its own.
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
