//! What the user has accepted. A fault is known only if it shrinks to the very input of an accepted
//! witness, with the very outcome.

use super::asking::Halt;
use super::investigate::Origin;
use super::{Examiner, lock};
use crate::findings::{Asks, Corpus, Finding, Got, Kind, Witness};
use crate::ledger::{Heading, Tally};
use robots_conformance::cases::{CaseInput, Check, Library};
use robots_conformance::known::KnownFailures;
use robots_conformance::notation::brief;
use robots_conformance::protocol::{Request, absolute};
use robots_conformance::variants::Variant;
use robots_conformance::{About, Answer, Error, Feature, Outcome, Page, Query, Result};
use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};

/// Where accepted faults come from.
#[derive(Clone, Copy, Default)]
pub struct Knowledge<'a> {
    /// Stored findings, of any parser.
    pub corpus: Option<&'a Corpus>,
    /// The parser's known-failures file, and the cases that it speaks of.
    pub failures: Option<(&'a KnownFailures, &'a Library)>,
}

impl<'a> Knowledge<'a> {
    fn findings(self, about: &About) -> impl Iterator<Item = &'a Finding> {
        let all = self.corpus.into_iter().flat_map(|corpus| &corpus.findings);
        all.filter(|finding| finding.parser == about.name && finding.kind == Kind::Fault)
    }

    pub(super) fn causes(self, about: &About) -> BTreeSet<&'a str> {
        let listed =
            self.corpus.into_iter().flat_map(|corpus| &corpus.causes).filter(|(parser, _)| *parser == about.name);
        let pinned =
            self.failures.into_iter().flat_map(|(failures, _)| failures.causes()).map(|cause| cause.switch.id());
        let found = self.findings(about).filter_map(|finding| finding.cause.as_deref());
        listed.map(|(_, cause)| cause.as_str()).chain(pinned).chain(found).collect()
    }
}

#[derive(Default)]
pub(super) struct Accepted {
    /// The name of the cause, finding or case under which each heading is known.
    names: HashMap<Heading, String>,
    /// Pinned cases and findings of 0.1.0, which are shrunk once a fault looks new. Nothing else is: a new
    /// and broader fault could take an accepted input over, and be accepted in its place.
    unshrunk: Vec<Pin>,
    /// Those that no longer show.
    pub mended: BTreeSet<String>,
}

struct Pin {
    name: String,
    request: Request<'static>,
    asks: Asks,
    /// The outcome that was accepted, or `None` for any wrong answer.
    got: Option<Got>,
}

fn request_of(input: &CaseInput, check: &Check) -> Option<(Request<'static>, Asks)> {
    let agent = check.agent.clone();
    Some(match (input, &check.expected) {
        (CaseInput::Robots(robots), expected) => {
            let urls = vec![check.url.clone().unwrap_or_else(|| absolute("/"))];
            let asks = match expected {
                Answer::Delay(_) => Asks::Delay,
                Answer::Rate(_) => return None,
                Answer::Sitemaps(_) => Asks::Sitemaps,
                _ => Asks::Verdict,
            };
            (Request::Check(Cow::Owned(Query { robots: robots.bytes(), agent, urls })), asks)
        }
        (CaseInput::Page(page), _) if page.html.is_none() => {
            let page = Page { html: page.html(), headers: page.headers.clone(), agent, meta: page.meta.clone() };
            (Request::Tags(Cow::Owned(page)), Asks::Directives)
        }
        _ => return None,
    })
}

fn pins(failures: &KnownFailures, library: &Library) -> Vec<Pin> {
    let mut pins = Vec::new();
    for id in failures.ids() {
        for (input, check) in
            library.get(id).iter().flat_map(|case| case.checks.iter().map(|check| (&case.input, check)))
        {
            if let Some((got, (request, asks))) = failures.pinned(id, check).zip(request_of(input, check)) {
                pins.push(Pin { name: id.into(), request, asks, got: Some(Got::from(got.to_owned())) });
            }
        }
        if let Some(robots) = Variant::named(id).and_then(|variant| variant.apply(b"User-agent: *\nDisallow: /a\n")) {
            let request = Request::Check(Cow::Owned(Query::on_paths(robots, &["/a"])));
            pins.push(Pin { name: id.into(), request, asks: Asks::Verdict, got: None });
        }
    }
    pins
}

impl Examiner {
    /// Asks each accepted witness again. One that no longer shows is forgotten.
    pub(super) fn replay_accepted(&mut self, knowledge: Knowledge<'_>) -> Result<()> {
        let about = self.about().clone();
        let mut accepted = Accepted::default();
        for cause in knowledge.causes(&about) {
            accepted.names.insert(Heading::Cause(cause.into()), cause.into());
            accepted.mended.extend((!self.dialect.switches().any(|switch| switch.id() == cause)).then(|| cause.into()));
        }
        for finding in knowledge.findings(&about).filter(|finding| finding.cause.is_none()) {
            self.check_asked(finding)?;
            let mut is_mended = true;
            for witness in &finding.witnesses {
                let got = self.outcome_now(witness)?;
                let now = Witness { got: Got::from(&got), site: got.site(), ..witness.clone() };
                let stored = Witness { site: witness.site.clone().or(now.site.clone()), ..witness.clone() };
                if now.identity() == stored.identity() {
                    is_mended = false;
                    self.confirmed.insert(now.identity());
                    accepted.names.insert(Heading::Fault(now.identity()), finding.id.clone());
                    if now.got == Got::TimedOut {
                        let mut slowness = lock(&self.slowness);
                        slowness.is_slow = true;
                        slowness.hangs.insert(now.identity(), true);
                    }
                    let pin =
                        Pin { name: finding.id.clone(), request: now.request, asks: now.asks, got: Some(now.got) };
                    accepted.unshrunk.extend((!finding.exact).then_some(pin));
                }
            }
            accepted.mended.extend(is_mended.then(|| finding.id.clone()));
        }
        accepted
            .unshrunk
            .extend(knowledge.failures.into_iter().flat_map(|(failures, library)| pins(failures, library)));
        accepted.unshrunk.sort_by_key(|pin| pin.request.size());
        self.may_be_known =
            !accepted.unshrunk.is_empty() || accepted.names.keys().any(|heading| matches!(heading, Heading::Fault(_)));
        *lock(&self.accepted) = accepted;
        Ok(())
    }

    /// Fails if `finding` is of this parser, and asks what the adapter no longer answers.
    pub(crate) fn check_asked(&self, finding: &Finding) -> Result<()> {
        let is_asked = |witness: &Witness| match witness.asks {
            Asks::Directives => self.about().has(Feature::Tags),
            Asks::Verdict => self.reads_files(),
            _ => self.about().extra_questions().any(|extra| extra == witness.question()),
        };
        if finding.parser != self.about().name || finding.witnesses.iter().all(is_asked) {
            return Ok(());
        }
        Err(Error::Broken(format!(
            "the finding `{}` of {} is no longer asked; declare its feature again, or delete the finding",
            brief(&finding.id, 80),
            self.about().label()
        )))
    }

    /// What the parser makes of a stored witness now.
    pub fn outcome_now(&mut self, witness: &Witness) -> Result<Answer> {
        // Nothing could stop a parser in this process, so its hang is taken on trust.
        if witness.got == Got::TimedOut && self.parser.timeout().is_none() {
            return Ok(Answer::TimedOut);
        }
        let patience = if self.is_short_run() { Self::short_patience } else { Self::long_patience };
        let patience = (witness.got == Got::TimedOut).then(|| patience(self, &witness.request));
        witness.earlier.iter().try_for_each(|earlier| self.parser.ask_query(earlier).map(drop))?;
        Ok(self.parser.ask_within(&witness.request, patience)?.answer(witness.question()))
    }

    /// The name under which `heading` is accepted, if it is.
    pub fn known_as(&mut self, heading: &Heading) -> Result<Option<String>> {
        let shared = self.accepted.clone();
        let mut accepted = lock(&shared);
        if matches!(heading, Heading::Fault(_)) && !accepted.names.contains_key(heading) {
            let (clock, batch) = (std::mem::take(&mut self.clock), std::mem::take(&mut self.batch));
            let smallest = std::mem::take(&mut self.smallest);
            // Shrinking is dear, so it stops at the pin that is this fault. A hang can only be a hang.
            let is_hang = matches!(heading, Heading::Fault(id) if lock(&self.slowness).hangs.contains_key(id));
            let mut learnt = Ok(());
            while learnt.is_ok() && !accepted.names.contains_key(heading) {
                let Some(next) = accepted.unshrunk.iter().position(|pin| is_hang || pin.got != Some(Got::TimedOut))
                else {
                    break;
                };
                learnt = self.learn(accepted.unshrunk.remove(next), &mut accepted);
            }
            (self.clock, self.batch, self.smallest) = (clock, batch, smallest);
            learnt?;
        }
        Ok(accepted.names.get(heading).cloned())
    }

    fn learn(&mut self, Pin { name, request, asks, got }: Pin, accepted: &mut Accepted) -> Result<()> {
        let is_hang = got == Some(Got::TimedOut);
        if is_hang && self.parser.timeout().is_none() {
            return Ok(());
        }
        let outcome = match self.ask(&request, [is_hang.then(|| self.long_patience(&request)), None]) {
            Ok(outcomes) => outcomes.got,
            Err(Halt::Failed(error)) => return Err(error),
            Err(Halt::OutOfTime) => return Ok(()),
        };
        let now = Got::from(&outcome.answer(asks.question(&request)));
        if got.map_or(matches!(outcome, Outcome::Answered(_)), |got| got == now) {
            lock(&self.slowness).is_slow |= is_hang;
            let (tally, ended) = self.examine(&[request], Origin::Saved);
            for (heading, hit) in tally.hits {
                let is_pinned =
                    hit.witness.is_none_or(|(_, witness)| witness.asks == asks || !matches!(now, Got::Answer(_)));
                if is_pinned && matches!(heading, Heading::Fault(_)) {
                    accepted.names.entry(heading).or_insert_with(|| name.clone());
                }
            }
            ended?;
        }
        Ok(())
    }

    /// Whether `tally` holds a fault that is not accepted.
    pub(crate) fn has_news(&mut self, tally: &Tally) -> Result<bool> {
        for heading in tally.hits.keys().filter(|heading| heading.is_fault()) {
            if self.known_as(heading)?.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
