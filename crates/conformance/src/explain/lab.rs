//! Runs experiments on one parser. Each is asked once, and only if its right answer is settled.

use crate::fault::Sample;
use crate::judge::agrees;
use crate::oracle::Oracle;
use crate::protocol::Request;
use crate::{About, Adapter, Answer, Error, Query};
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::mem::discriminant;
use std::time::{Duration, Instant};

/// A larger input is too dear to try every edit on.
pub(super) const LARGE: usize = 2000;

pub(super) struct Lab<'a> {
    adapter: &'a mut Adapter,
    pub deadline: Instant,
    /// Whether each experiment gets a fresh process, as the parser remembers its requests.
    restarts: bool,
    least_patience: Option<Duration>,
    keys: RandomState,
    answers: HashMap<u64, (Answer, Vec<String>)>,
    /// The small experiments that the parser passed, which a cause must not predict wrongly.
    pub passed: Vec<Sample>,
    /// Why the parser can be asked no more.
    pub error: Option<Error>,
    /// How many experiments wait for the next crawl, if the parser is a crawler.
    pub postponed: usize,
    /// How many more may do so for each example that is being shrunk.
    pub tries_ahead: usize,
}

impl<'a> Lab<'a> {
    pub fn new(adapter: &'a mut Adapter, deadline: Instant) -> Lab<'a> {
        let (keys, answers, passed) = Default::default();
        Lab {
            adapter,
            deadline,
            restarts: false,
            least_patience: None,
            keys,
            answers,
            passed,
            error: None,
            postponed: 0,
            tries_ahead: 0,
        }
    }

    pub fn about(&self) -> &About {
        self.adapter.about()
    }

    pub fn is_over(&self) -> bool {
        self.error.is_some() || Instant::now() >= self.deadline
    }

    /// Whether the parser is a crawler that has yet to answer `sample`.
    pub fn awaits(&self, sample: &Sample) -> bool {
        self.adapter.awaits(&sample.request())
    }

    pub fn restarts(&self) -> bool {
        self.restarts
    }

    /// Forgets what was learnt, and gives each experiment from now on a fresh process.
    pub fn start_afresh(&mut self) {
        self.restarts = true;
        self.answers.clear();
        self.passed.clear();
    }

    /// `request` in the place of that of `like`, with the reference's answer. It has yet to be asked.
    pub fn prepare(&self, like: &Sample, request: &Request<'_>) -> Sample {
        let mut sample = Sample::new(&self.about().given(request), like.expected.clone(), like.got.clone());
        sample.expected = Oracle::new(&sample.request()).expected(sample.question());
        sample.earlier.clone_from(&like.earlier);
        sample
    }

    /// `sample` with the parser's answer, unless the experiments are over. A slow answer is not
    /// waited for.
    pub fn ask(&mut self, sample: Sample) -> Option<Sample> {
        let key = self.keys.hash_one((&sample.earlier, sample.request(), sample.question()));
        if let Some((got, requests)) = self.answers.get(&key).cloned() {
            self.postponed += usize::from(self.awaits(&sample));
            return Some(Sample { got, requests, ..sample });
        }
        let patience = self.least_patience()? + Duration::from_micros(10) * sample.size() as u32;
        let sample = self.run(sample, self.restarts, Some(patience))?;
        self.answers.insert(key, (sample.got.clone(), sample.requests.clone()));
        if self.is_right(&sample) && sample.size() <= LARGE {
            self.passed.push(sample.clone());
        }
        Some(sample)
    }

    /// Ample for a plain request, however slow the adapter is. A longer timeout makes it surer.
    fn least_patience(&mut self) -> Option<Duration> {
        if self.least_patience.is_none() {
            let (plain, before) = (Query::on_paths("User-agent: *\nDisallow: /a\n", &["/a"]), self.adapter.waited());
            self.adapter.ask_query(&plain).map_err(|error| self.error = Some(error)).ok()?;
            self.least_patience =
                Some(self.adapter.timeout().unwrap_or_default() / 50 + (self.adapter.waited() - before) * 5);
        }
        self.least_patience
    }

    /// Whether the parser fails `sample` in the same way again, given all its time.
    pub fn repeats(&mut self, sample: &Sample, is_fresh: bool) -> Option<bool> {
        let again = self.run(sample.clone(), is_fresh || self.restarts, None)?;
        (!matches!(again.got, Answer::NotAsked(_))).then(|| self.fails_like(&again, sample))
    }

    fn run(&mut self, sample: Sample, is_fresh: bool, patience: Option<Duration>) -> Option<Sample> {
        if self.is_over() {
            return None;
        }
        self.postponed += usize::from(self.awaits(&sample));
        if is_fresh {
            self.adapter.restart();
        }
        // With a patience, a timeout is an experiment's result and no sign of a broken adapter.
        let patience = patience.into_iter().chain(self.adapter.timeout()).min();
        let outcome = (sample.earlier.iter())
            .try_for_each(|earlier| self.adapter.ask_within(&earlier.request(), patience).map(drop))
            .and_then(|()| self.adapter.ask_within(&sample.request(), patience));
        let got = outcome.map_err(|error| self.error = Some(error)).ok()?.answer(sample.question());
        Some(Sample { got, requests: self.adapter.requests(&sample.query.agent), ..sample })
    }

    pub fn is_right(&self, sample: &Sample) -> bool {
        agrees(&sample.expected, &sample.got, false, self.about())
    }

    /// Whether `sample` is answered wrongly if `original` is, and else ends as that does.
    pub fn fails_like(&self, sample: &Sample, original: &Sample) -> bool {
        match original.got.is_answer() {
            true => sample.got.is_answer() && !self.is_right(sample),
            false => {
                discriminant(&sample.got) == discriminant(&original.got) && sample.got.site() == original.got.site()
            }
        }
    }

    /// `candidate`, if the parser passes it. It may be open only on the question that `like` is,
    /// which a case can settle where the oracle does not.
    pub fn passes(&mut self, candidate: Sample, like: &Sample) -> Option<Sample> {
        let doubt = doubt(&candidate);
        if doubt.is_some() && doubt != self::doubt(like) {
            return None;
        }
        self.ask(candidate).filter(|sample| self.is_right(sample))
    }
}

/// The open question on which the oracle takes the answer to depend.
pub(super) fn doubt(sample: &Sample) -> Option<&'static str> {
    Oracle::new(&sample.request()).open_question(sample.question()).map(|clause| clause.id.as_str())
}
