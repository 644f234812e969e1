//! The asking side of the protocol: starts an adapter, and restarts it after each failure.

use super::child::{Child, Failure, Launch, Limits, is_interrupted};
use crate::protocol::{Hello, Request, not_protocol};
use crate::{About, Error, Feature, Outcome, Page, Query, Result, Subject};
use std::borrow::Cow;
use std::time::Duration;

const TIME_TO_START: Duration = Duration::from_secs(20);
/// After this many failures in a row, the plainest requests tell a weak parser from a dead adapter.
const FAILURES_BEFORE_DOUBT: usize = 2;

/// A parser in another process.
pub struct Worker {
    launch: Launch,
    limits: Limits,
    about: About,
    child: Option<Child>,
    failures_in_a_row: usize,
    patience: Option<Duration>,
    request: Vec<u8>,
}

impl Worker {
    /// Starts the adapter and reads its first line.
    pub fn start(launch: Launch, limits: Limits) -> Result<Worker> {
        let (child, about) = greet(&launch, limits)?;
        Ok(Worker {
            launch,
            limits,
            about,
            child: Some(child),
            failures_in_a_row: 0,
            patience: None,
            request: Vec::new(),
        })
    }

    /// Treats the adapter as if it had listed `feature`.
    pub fn declare(&mut self, feature: Feature) {
        self.about.declare(feature);
    }

    fn exchange(&mut self, request: &Request<'_>) -> Result<Outcome> {
        let mut child = match self.child.take() {
            Some(child) => child,
            None => greet(&self.launch, self.limits)?.0,
        };
        self.request.clear();
        serde_json::to_writer(&mut self.request, request).map_err(|error| Error::Setup(error.to_string()))?;
        self.request.push(b'\n');
        let reply = child
            .exchange(&self.request, self.patience.unwrap_or(self.limits.timeout))
            .map(|line| request.read_reply(line));
        if is_interrupted() {
            return Err(Error::Interrupted);
        }
        Ok(match reply {
            Ok(Ok(outcome)) => {
                self.child = Some(child);
                outcome
            }
            Ok(Err(why)) => Outcome::Crashed(why),
            Err(Failure::Died(how)) => Outcome::Crashed(format!("the process {how}")),
            Err(Failure::TimedOut) => Outcome::TimedOut,
        })
    }

    fn answers_anything(&mut self) -> Result<bool> {
        if self.about.has(Feature::NoCheck) {
            let page = Page { agent: "googlebot".into(), ..Page::default() };
            return Ok(!self.exchange(&Request::Tags(Cow::Owned(page)))?.is_breakdown());
        }
        let plain = Query::on_paths("User-agent: *\nDisallow: /a\n", &["/a"]);
        Ok(match self.exchange(&Request::Check(Cow::Owned(plain)))? {
            // Hundreds of crashes are soon over, but as many hangs would take an hour.
            Outcome::TimedOut => false,
            Outcome::Crashed(_) => {
                !self.exchange(&Request::Check(Cow::Owned(Query::on_paths("", &["/", "/b"]))))?.is_breakdown()
            }
            _ => true,
        })
    }
}

impl Subject for Worker {
    fn about(&self) -> &About {
        &self.about
    }

    fn set_patience(&mut self, patience: Option<Duration>) {
        self.patience = patience.map(|patience| patience.min(self.limits.timeout));
    }

    fn ask(&mut self, request: &Request<'_>) -> Result<Outcome> {
        let outcome = self.exchange(request)?;
        self.failures_in_a_row = if outcome.is_breakdown() { self.failures_in_a_row + 1 } else { 0 };
        if self.failures_in_a_row >= FAILURES_BEFORE_DOUBT && self.patience.is_none() {
            if !self.answers_anything()? {
                let how = match outcome {
                    Outcome::Crashed(why) => crate::notation::brief(&why, 900),
                    _ => format!("no reply within {:?}; flush each reply, or raise the timeout", self.limits.timeout),
                };
                return Err(Error::Broken(format!(
                    "{} fails on every request, even the plainest: {how}",
                    self.launch.label
                )));
            }
            self.failures_in_a_row = 0;
        }
        Ok(outcome)
    }
}

fn greet(launch: &Launch, limits: Limits) -> Result<(Child, About)> {
    let refuse = |why: String| {
        if is_interrupted() {
            Error::Interrupted
        } else {
            Error::Setup(format!("{} does not start: {why}", launch.label))
        }
    };
    let mut child = Child::start(launch, limits.memory)
        .map_err(|error| refuse(format!("cannot run `{}`: {error}", launch.program.display())))?;
    let patience = TIME_TO_START.max(limits.timeout);
    let hello: Hello = match child.exchange(b"", patience) {
        Ok(line) => serde_json::from_slice(line).map_err(|error| refuse(not_protocol(line, &error)))?,
        Err(Failure::Died(how)) => return Err(refuse(format!("it {how}"))),
        Err(Failure::TimedOut) => {
            let remedy = r#"it must first print and flush a line such as {"protocol":1,"name":"mine","version":"1.0"}"#;
            return Err(refuse(format!("it said nothing within {patience:?}; {remedy}{}", child.stderr_note())));
        }
    };
    if hello.protocol != 1 {
        return Err(refuse(format!("it speaks protocol {}, and this release speaks protocol 1", hello.protocol)));
    }
    Ok((child, hello.about))
}
