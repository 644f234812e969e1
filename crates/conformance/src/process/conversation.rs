//! The protocol with one process: its greeting, and which reply belongs to which request. What to do
//! when the process fails is left to `connection`.
//!
//! Replies carry no id, so one too many would shift all that follow. A reply is doubted if it does
//! not fit its request, or repeats the line before. For a repeat we send a *probe*: a plain request
//! with another number of URLs, whose answer cannot be mistaken. Doubt alone accuses nobody. The
//! proof is a count: at the end of its input, the adapter has printed more replies than it had requests.

use super::child::{Child, Failure, Silence};
use super::interrupt::is_interrupted;
use super::launch::Launch;
use super::meter::{Excess, Limits};
use crate::protocol::{Hello, Request, is_answer, not_protocol};
use crate::{About, Error, Feature, Outcome, Query, Result};
use std::borrow::Cow;
use std::time::Duration;

const TIME_TO_START: Duration = Duration::from_secs(20);
/// Ample for an adapter that is only waiting for its next request.
const TIME_FOR_PROBE: Duration = Duration::from_millis(200);

/// How a request ended.
pub(super) enum Turn {
    /// The process can be asked again. After every other turn it cannot.
    Replied(Outcome),
    Failed(Outcome),
    /// The outcome counts only if a fresh process gives it too.
    Doubtful(Outcome),
    OutOfStep(Slip),
}

/// How an adapter's replies came to be out of step with the requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slip {
    Surplus,
    Omission,
}

pub(super) struct Conversation {
    child: Child,
    timeout: Duration,
    takes_probes: bool,
    takes_raw_files: bool,
    cpu_to_start: Duration,
    last_reply: Vec<u8>,
}

impl Conversation {
    /// Starts the adapter and reads its first line.
    pub fn open(launch: &Launch, limits: Limits) -> Result<(Conversation, About)> {
        let refuse = |why: String| {
            if is_interrupted() {
                Error::Interrupted
            } else {
                Error::Setup(format!("{} does not start: {why}", launch.label))
            }
        };
        let mut child = Child::start(launch, limits.memory)
            .map_err(|error| refuse(format!("cannot run `{}`: {error}", launch.program.to_string_lossy())))?;
        let patience = TIME_TO_START.max(limits.timeout);
        let hello: Hello = match child.exchange(b"", patience) {
            Ok(line) => serde_json::from_slice(line).map_err(|error| refuse(not_protocol(line, &error)))?,
            Err(Failure::Died(how)) => return Err(refuse(format!("it {how}"))),
            Err(Failure::TimedOut) => {
                let remedy =
                    r#"it must first print and flush a line such as {"protocol":1,"name":"mine","version":"1.0"}"#;
                return Err(refuse(format!("it said nothing within {patience:?}; {remedy}{}", child.stderr_note())));
            }
        };
        if hello.protocol != 1 {
            return Err(refuse(format!("it speaks protocol {}, and this release speaks protocol 1", hello.protocol)));
        }
        let conversation = Conversation {
            cpu_to_start: child.cpu_time(),
            child,
            timeout: limits.timeout,
            takes_probes: !hello.about.has(Feature::NoCheck),
            takes_raw_files: hello.takes_raw_files && launch.is_own(),
            last_reply: Vec::new(),
        };
        Ok((conversation, hello.about))
    }

    pub fn cpu_time(&self) -> Duration {
        self.child.cpu_time().saturating_sub(self.cpu_to_start)
    }

    pub fn ask(&mut self, request: &Request<'_>, patience: Duration) -> Turn {
        match self.send(request, patience.min(self.timeout)) {
            Ok(()) => {}
            Err(Silence::Over(Excess::Sleep)) if patience >= self.timeout => return self.wake(request),
            Err(silence) => {
                return Turn::Failed(match self.child.give_up(silence) {
                    Failure::Died(how) => Outcome::Crashed(format!("the process {how}")),
                    Failure::TimedOut => Outcome::TimedOut,
                });
            }
        }
        let is_repeat = self.child.line() == self.last_reply;
        match request.read_reply(self.child.line()) {
            Ok(outcome) if is_repeat && self.takes_probes => self.confirm(request, outcome),
            Ok(outcome) => self.accept(outcome),
            Err(why) if is_answer(self.child.line()) => self.unless_surplus(Turn::Failed(Outcome::Crashed(why))),
            Err(why) => Turn::Failed(Outcome::Crashed(why)),
        }
    }

    /// Ends the adapter's input, and waits for a reply that no request called for.
    pub fn has_surplus(&mut self, patience: Duration) -> bool {
        self.child.close_input();
        let mut meter = self.child.meter(patience);
        while self.child.next_line(b"", &mut meter).is_ok() {
            if self.is_reply(self.child.line()) {
                return true;
            }
        }
        false
    }

    fn send(&mut self, request: &Request<'_>, patience: Duration) -> Result<(), Silence> {
        let line = if self.takes_raw_files { request.raw_line() } else { request.line() };
        self.child.next_line(&line, &mut self.child.meter(patience))
    }

    /// A new complaint does not count: some adapters make one at the end of their input.
    fn is_reply(&self, line: &[u8]) -> bool {
        line == self.last_reply || is_answer(line)
    }

    fn accept(&mut self, outcome: Outcome) -> Turn {
        self.child.line().clone_into(&mut self.last_reply);
        if self.child.unread_lines().any(|line| self.is_reply(line)) {
            return Turn::OutOfStep(Slip::Surplus);
        }
        Turn::Replied(outcome)
    }

    fn unless_surplus(&mut self, turn: Turn) -> Turn {
        if self.has_surplus(self.timeout) { Turn::OutOfStep(Slip::Surplus) } else { turn }
    }

    /// If the reply was a copy, the true one comes where the probe's should.
    fn confirm(&mut self, request: &Request<'_>, outcome: Outcome) -> Turn {
        let probe = probe_after(request);
        match self.send(&probe, self.timeout) {
            Ok(()) if probe.read_reply(self.child.line()).is_ok() => self.accept(outcome),
            Ok(()) => self.unless_surplus(Turn::Doubtful(outcome)),
            Err(silence) => {
                self.child.give_up(silence);
                Turn::Doubtful(outcome)
            }
        }
    }

    /// Tells a parser that sleeps from an adapter that has passed over the request.
    fn wake(&mut self, request: &Request<'_>) -> Turn {
        let probe = probe_after(request);
        // An adapter with an event loop goes on reading while a fetch hangs, or while it pauses.
        let has_omitted = self.takes_probes
            && !matches!(request, Request::Fetch(_))
            && self.send(&probe, TIME_FOR_PROBE).is_ok()
            && matches!(probe.read_reply(self.child.line()), Ok(Outcome::Answered(_)))
            && self.child.exchange(b"", self.timeout) == Err(Failure::TimedOut);
        self.child.give_up(Silence::Over(Excess::Sleep));
        if has_omitted { Turn::OutOfStep(Slip::Omission) } else { Turn::Doubtful(Outcome::TimedOut) }
    }
}

/// A request that any parser can answer.
pub(super) fn plainest(paths: &[&str]) -> Request<'static> {
    Request::Check(Cow::Owned(Query::on_paths("User-agent: *\nDisallow: /a\n", paths)))
}

fn probe_after(request: &Request<'_>) -> Request<'static> {
    plainest(if request.url_count() == Some(1) { &["/a", "/b"] } else { &["/a"] })
}
