//! Asks one parser the checks of a case and judges the answers. What to do about a failure is left
//! to `known` and `show`.

mod asking;
mod cost;
mod explaining;
mod growth;
mod marking;
mod rewriting;
mod selection;

pub use selection::Selection;

use crate::cases::{Case, Check, Library};
use crate::errands::Purpose;
use crate::process::in_parallel;
use crate::results::{BELOW_LEVEL, CaseResult};
use crate::variants::Variant;
use crate::{About, Adapter, Error, Feature, Level, Result, self_check};
use asking::{answers, obstacle};
use marking::{Asked, mark};
use robots_reference::Dialect;
use std::collections::HashMap;

/// Runs cases on one parser.
pub struct Runner {
    adapter: Adapter,
    weakest: Level,
    dialect: Option<Dialect>,
    /// The indexes of the checks that passed, by case.
    passed: HashMap<String, Vec<usize>>,
}

impl Runner {
    /// A runner for checks down to the `weakest` level. It fails if the adapter looks wrong.
    pub fn new(mut adapter: Adapter, weakest: Option<Level>) -> Result<Runner> {
        self_check(&mut adapter)?;
        Ok(Runner { adapter, weakest: weakest.unwrap_or(Level::Open), dialect: None, passed: HashMap::new() })
    }

    /// What the adapter says of its parser.
    pub fn about(&self) -> &About {
        self.adapter.about()
    }

    /// The parser itself, for other questions.
    pub fn adapter(&mut self) -> &mut Adapter {
        &mut self.adapter
    }

    /// Runs the cases and variants called `ids`, and tells `progress` of each. With more than one of `jobs`,
    /// the cases on cost run beside the others, in a second process.
    pub fn run_all(
        &mut self,
        library: &Library,
        ids: &[&str],
        jobs: usize,
        progress: &(dyn Fn(&str) + Sync),
    ) -> Result<Vec<CaseResult>> {
        // Else each case would cost a crawler a crawl of its own.
        self.rehearse(Purpose::Judging, |runner| {
            ids.iter().try_for_each(|id| runner.run(library, id).map(drop))?;
            runner.passed.clear();
            Ok(())
        })?;
        let may_split = jobs > 1 && self.adapter.launch().is_some() && !self.about().is_served();
        let (on_cost, others): (Vec<_>, Vec<_>) = ids
            .iter()
            .copied()
            .enumerate()
            .partition(|(_, id)| may_split && library.get(id).is_some_and(|case| case.cost));
        let mut second = Runner { adapter: self.adapter.clone(), passed: HashMap::new(), ..*self };
        let lanes = in_parallel(vec![(self, others), (&mut second, on_cost)], jobs, |(runner, ids)| {
            let run = |(place, id)| {
                progress(id);
                Ok((place, runner.run(library, id)?))
            };
            ids.into_iter().map(run).collect::<Result<Vec<_>>>()
        })?;
        second.adapter.finish()?;
        let mut results = lanes.concat();
        results.sort_by_key(|(place, _)| *place);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    /// Does `work` until a crawler has answered all that it asks.
    fn rehearse(&mut self, purpose: Purpose, mut work: impl FnMut(&mut Runner) -> Result<()>) -> Result<()> {
        while self.adapter.rehearse() {
            work(self)?;
            if !self.adapter.catch_up(Some(purpose))? {
                break;
            }
        }
        Ok(())
    }

    /// Runs the case or variant called `id`.
    pub fn run(&mut self, library: &Library, id: &str) -> Result<CaseResult> {
        match (library.get(id), Variant::named(id)) {
            // The time that one file takes a crawler cannot be told from the rest of a crawl.
            (Some(case), _) if case.cost && self.about().has(Feature::Crawler) => self.run_case(case),
            (Some(case), _) if case.cost => self.run_on_cost(case),
            (Some(case), _) => self.run_case(case),
            (None, Some(variant)) => self.run_variant(library, variant),
            (None, None) => Err(Error::Setup(format!("unknown case `{id}`"))),
        }
    }

    fn run_case(&mut self, case: &Case) -> Result<CaseResult> {
        let result = mark(case, self.ask_case(case, self.weakest)?, &self.adapter);
        self.note_passes(case, &result);
        Ok(result)
    }

    /// Asks the checks of `case` that are fair to the parser, down to the `weakest` level.
    fn ask_case(&mut self, case: &Case, weakest: Level) -> Result<Vec<Asked>> {
        let obstacles = self.obstacles(case, weakest);
        let got = answers(&mut self.adapter, &case.input, &unhindered(case, &obstacles))?;
        Ok(in_place(got, &obstacles))
    }

    /// For each check, why it is not asked.
    fn obstacles(&self, case: &Case, weakest: Level) -> Vec<Option<&'static str>> {
        let why = |check: &Check| match check.level > weakest {
            true => Some(BELOW_LEVEL),
            false if case.cost && case.level > Level::Must && self.about().has(Feature::Crawler) => {
                Some("the time that a crawler spends on one file cannot be measured")
            }
            false => obstacle(self.about(), &case.input, check),
        };
        case.checks.iter().map(why).collect()
    }
}

fn unhindered<'a>(case: &'a Case, obstacles: &[Option<&str>]) -> Vec<&'a Check> {
    case.checks.iter().zip(obstacles).filter(|(_, obstacle)| obstacle.is_none()).map(|(check, _)| check).collect()
}

/// The answers to the [`unhindered`] checks, each at the place of its check.
fn in_place(answers: Vec<crate::Answer>, obstacles: &[Option<&'static str>]) -> Vec<Asked> {
    let mut answers = answers.into_iter();
    obstacles.iter().filter_map(|obstacle| obstacle.map(Err).or_else(|| answers.next().map(Ok))).collect()
}
