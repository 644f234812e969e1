//! The engine. It asks a parser, and its baseline if there is one, and finds out by experiment what
//! each difference is.
//!
//! `asking` judges one request. On it stand `hang`, `reduce` and `investigate`, which turn a fault into its
//! witness; then `compare`, which goes through an input; then `accepted` and `review`, which say what is new,
//! and `faults`, which has that explained.

mod accepted;
mod asking;
mod compare;
mod faults;
mod hang;
mod investigate;
mod reduce;
mod review;

pub use accepted::Knowledge;
pub use faults::UNSTEADY;
pub(crate) use investigate::Origin;
pub use review::{Review, Reviewed};

use crate::clock::Clock;
use crate::findings::Witness;
use crate::ledger::Heading;
use robots_conformance::probing::{infer_dialect, without_refuted};
use robots_conformance::protocol::Request;
use robots_conformance::shrink::Padding;
use robots_conformance::{About, Adapter, Error, Feature, Query, Result, oracle, self_check};
use robots_reference::Dialect;
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// One parser under examination. A clone asks through processes of its own, and shares what is known.
#[derive(Clone)]
pub struct Examiner {
    parser: Adapter,
    baseline: Option<Adapter>,
    /// Its causes. Against a baseline they excuse nothing, so none are sought.
    dialect: Dialect,
    /// Whether any witness is accepted, so that a fault must be shrunk before it counts.
    may_be_known: bool,
    /// How long the plainest request takes.
    plain_time: Duration,
    clock: Clock,
    accepted: Arc<Mutex<accepted::Accepted>>,
    slowness: Arc<Mutex<Slowness>>,
    /// The last request, which the parser may remember.
    last: Query,
    /// The witnesses that have shown in a fresh process.
    confirmed: HashSet<u64>,
    /// Once one has not, each experiment gets a fresh process, and such shrinks are counted here.
    shrinks_with_restarts: Option<usize>,
    /// The size of the smallest input under each heading.
    smallest: HashMap<Heading, usize>,
    batch: BatchMemory,
}

/// What has been learnt about requests that time out.
#[derive(Default)]
struct Slowness {
    /// Whether any has, after which the like are not waited out.
    is_slow: bool,
    /// Whether each witness that was waited out outlasts the whole timeout.
    hangs: HashMap<u64, bool>,
    /// Slow requests that a short run waits out only at its end, and only if it is still green.
    postponed: Vec<Request<'static>>,
    /// Whether the parser, and the baseline, has hung where the other did not.
    has_hung_alone: [bool; 2],
}

/// What spares work within a batch. It starts anew with each, so that a seed gives the same run on
/// any number of threads.
#[derive(Clone, Default)]
struct BatchMemory {
    /// Where each step of an earlier shrink ended.
    ends: HashMap<u64, Arc<Witness>>,
    /// The paddings that mend each witness.
    mends: HashMap<u64, Vec<Padding>>,
    recent_causes: Vec<Dialect>,
    /// How many regressions, and how many mended faults, have been shrunk.
    shrunk: [usize; 2],
}

impl Examiner {
    /// A parser that is held against the reference and what is known of it. This probes it for its
    /// causes; past half of the clock's time, only for those that are accepted.
    pub fn new(parser: Adapter, knowledge: Knowledge<'_>, clock: &Clock) -> Result<Examiner> {
        let half_time = clock.time_left().map(|left| left / 2);
        let mut examiner = Examiner::checked(parser, None, clock)?;
        let causes = knowledge.causes(examiner.about());
        let is_wanted =
            |switch: robots_reference::Switch| causes.contains(switch.id()) || clock.time_left() >= half_time;
        let probed = infer_dialect(&mut examiner.parser, is_wanted)?;
        let is_doubted = |switch: robots_reference::Switch| !causes.contains(switch.id()) && !clock.is_late();
        examiner.dialect = without_refuted(&mut examiner.parser, probed, is_doubted)?;
        examiner.replay_accepted(knowledge)?;
        Ok(examiner)
    }

    /// A parser that is held against a baseline.
    pub fn against(parser: Adapter, mut baseline: Adapter, clock: &Clock) -> Result<Examiner> {
        self_check(&mut baseline).map_err(|error| match error {
            Error::Broken(why) => Error::Setup(format!("the baseline cannot serve: {why}")),
            error => error,
        })?;
        let (about, before) = (parser.about(), baseline.about());
        let is_lost = |feature: &Feature| about.name == before.name && before.has(*feature) && !about.has(*feature);
        if let Some(lost) = [Feature::CrawlDelay, Feature::Sitemaps, Feature::Tags].into_iter().find(is_lost) {
            return Err(Error::Broken(format!(
                "{} no longer declares `{}`; if that is meant, take it out of the baseline's adapter too",
                about.label(),
                lost.id()
            )));
        }
        let mut examiner = Examiner::checked(parser, Some(baseline), clock)?;
        // A parser that remembers its requests must have seen the same ones as its baseline.
        examiner.restart();
        Ok(examiner)
    }

    fn checked(mut parser: Adapter, baseline: Option<Adapter>, clock: &Clock) -> Result<Examiner> {
        self_check(&mut parser)?;
        let before = parser.waited();
        if parser.about().reads_files() {
            parser.ask_query(&Query::on_paths("User-agent: *\nDisallow: /a\n", &["/a"]))?;
        }
        let examiner =
            Examiner { plain_time: parser.waited() - before, ..Examiner::unchecked(parser, Dialect::RFC9309, clock) };
        match (Examiner { baseline, ..examiner }) {
            examiner if examiner.reads_files() || examiner.reads_pages() => Ok(examiner),
            examiner => Err(Error::Setup(format!(
                "{} reads no robots.txt and no page{}, so there is nothing to compare; use `test` on it",
                examiner.about().label(),
                if examiner.baseline.is_some() { " that its baseline reads" } else { "" }
            ))),
        }
    }

    pub(crate) fn unchecked(parser: Adapter, dialect: Dialect, clock: &Clock) -> Examiner {
        Examiner {
            parser,
            baseline: None,
            dialect,
            may_be_known: true,
            plain_time: Duration::ZERO,
            clock: clock.clone(),
            accepted: Arc::default(),
            slowness: Arc::default(),
            last: Query::default(),
            confirmed: HashSet::new(),
            shrinks_with_restarts: None,
            smallest: HashMap::new(),
            batch: BatchMemory::default(),
        }
    }

    /// What the adapter says of its parser.
    pub fn about(&self) -> &About {
        self.parser.about()
    }

    /// The switches that probing found.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Whether this program has the parser built in, and could call it directly without harm.
    pub(crate) fn may_be_called_directly(&self) -> bool {
        self.baseline.is_none()
            && !self.about().is_served()
            && self.parser.launch().is_some_and(|launch| launch.is_own())
            && !lock(&self.slowness).is_slow
    }

    /// Fails if an adapter has printed a reply that nobody asked for.
    pub(crate) fn finish(&mut self) -> Result<()> {
        self.adapters().try_for_each(Adapter::finish)
    }

    pub(crate) fn begin_batch(&mut self) {
        self.batch = BatchMemory::default();
    }

    fn restart(&mut self) {
        self.adapters().for_each(Adapter::restart);
    }

    fn reads_files(&self) -> bool {
        self.abouts().all(About::reads_files)
    }

    pub(crate) fn reads_pages(&self) -> bool {
        oracle::READS_PAGES && self.abouts().all(|about| about.has(Feature::Tags))
    }

    fn abouts(&self) -> impl Iterator<Item = &About> {
        [&self.parser].into_iter().chain(&self.baseline).map(Adapter::about)
    }

    fn adapters(&mut self) -> impl Iterator<Item = &mut Adapter> {
        [&mut self.parser].into_iter().chain(&mut self.baseline)
    }
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
