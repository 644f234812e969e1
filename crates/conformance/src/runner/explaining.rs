//! Takes the failures of a run to `explain`, and names the causes of single answers.

use super::Runner;
use super::asking::answers;
use crate::cases::{CaseInput, Clause, Library, governing};
use crate::errands::Purpose;
use crate::explain::{Explainer, Failure};
use crate::fault::{Fault, Sample};
use crate::judge::agrees;
use crate::oracle::Oracle;
use crate::probing::causes_of;
use crate::process::Limits;
use crate::protocol::absolute;
use crate::results::{CaseResult, Miss};
use crate::{Answer, Query, Question, Result, path_and_query};
use robots_reference::Dialect;
use std::time::Instant;

/// Explaining takes at most this many timeouts, or as long as the cases did.
const TIMEOUTS_TO_EXPLAIN: u32 = 4;
/// A larger file is left out of the requests that are replayed before a failure.
const LARGEST_REPLAYED: usize = 2000;

impl Runner {
    /// Gives each miss of `results` the cause that reproduces it, if the parser has one.
    pub fn name_causes<'a>(
        &mut self,
        library: &Library,
        results: impl IntoIterator<Item = &'a mut CaseResult>,
    ) -> Result<()> {
        for result in results {
            for index in 0..result.misses.len() {
                let sample = result.sample(&result.misses[index], library);
                let is_of_file = |sample: &Sample| sample.page.is_none() && sample.scenario.is_none();
                let Some(sample) = sample.filter(|sample| is_of_file(sample) && !sample.got.is_breakdown()) else {
                    continue;
                };
                let (dialect, about) = (self.dialect()?, self.about());
                let query = about.given_query(&sample.query);
                let causes =
                    Oracle::of_query(&query).causes(dialect, sample.question(), &sample.got, about, &mut Vec::new());
                result.misses[index].cause = causes.first().map(|switch| switch.id().to_owned());
            }
        }
        Ok(())
    }

    fn dialect(&mut self) -> Result<Dialect> {
        if self.dialect.is_none() {
            self.rehearse(Purpose::Explaining, |runner| causes_of(&mut runner.adapter).map(drop))?;
            self.dialect = Some(causes_of(&mut self.adapter)?);
        }
        Ok(self.dialect.unwrap_or_default())
    }

    /// The faults behind the failures of `results` and the `others`, in the order in which to fix them.
    pub fn explain<'a>(
        &mut self,
        library: &Library,
        results: impl IntoIterator<Item = &'a CaseResult>,
        others: Vec<Failure>,
    ) -> Result<Vec<Fault>> {
        let failure = |result: &CaseResult, miss: &Miss| {
            let mut sample = result.sample(miss, library)?;
            sample.query = self.about().given_query(&sample.query).into_owned();
            let (case, clause) = (Some(result.id.clone()), miss.clause.as_deref().and_then(Clause::named));
            Some(Failure { sample, level: miss.level, case, clause, is_on_cost: result.cost.is_some() })
        };
        let of_cases =
            results.into_iter().flat_map(|result| result.failures().filter_map(move |miss| failure(result, miss)));
        let mut failures: Vec<_> = of_cases.chain(others).collect();
        if failures.is_empty() {
            return Ok(Vec::new());
        }
        self.rehearse(Purpose::Explaining, |runner| {
            failures.iter().try_for_each(|failure| runner.as_of_file(library, failure).map(drop))
        })?;
        for failure in &mut failures {
            if let Some(sample) = self.as_of_file(library, failure)? {
                failure.sample = sample;
            }
        }
        let timeout = self.adapter.timeout().unwrap_or(Limits::default().timeout);
        let time = self.adapter.waited().max(timeout * TIMEOUTS_TO_EXPLAIN);
        let (dialect, history) = (self.dialect()?, |failure: &Failure| history(library, failure));
        let explainer = Explainer { dialect, deadline: Instant::now() + time, shrinks: true, history: &history };
        let faults = explainer.explain(&mut self.adapter, &failures)?;
        let with_twin = |(fault, _): (Fault, _)| match fault.twin {
            None => Ok(Fault { twin: self.twin_among_cases(library, &fault)?, ..fault }),
            Some(_) => Ok(fault),
        };
        faults.into_iter().map(with_twin).collect()
    }

    /// A failure of a fetch case as one of its file alone, if it shows when that is served plainly.
    fn as_of_file(&mut self, library: &Library, Failure { sample, .. }: &Failure) -> Result<Option<Sample>> {
        let case = sample
            .scenario
            .as_ref()
            .filter(|_| self.about().is_served())
            .and_then(|scenario| library.get(&scenario.case));
        let (Some(CaseInput::Fetch(responses)), Some(url)) = (case.map(|case| &case.input), sample.url()) else {
            return Ok(None);
        };
        let Some(file) = governing(responses, url).last().filter(|last| last.status == Some(200) && !last.is_failure())
        else {
            return Ok(None);
        };
        let query = Query {
            robots: file.body.bytes(),
            agent: sample.query.agent.clone(),
            urls: vec![absolute(&path_and_query(url))],
        };
        let got = self.adapter.ask_query(&query)?.answer(Question::Url(0));
        let plain = Sample::new(&query.request(), sample.expected.clone(), got);
        Ok((plain.got == sample.got).then(|| Sample { requests: self.adapter.requests(&query.agent), ..plain }))
    }

    /// Where no edit could be tried: a case on cost at its smallest, or the likest scenario that passes.
    fn twin_among_cases(&mut self, library: &Library, fault: &Fault) -> Result<Option<Sample>> {
        let Some(own) = fault.cases.first().and_then(|id| library.get(id)) else { return Ok(None) };
        if let Some(scenario) = &fault.example.scenario {
            let passed = library.cases().iter().filter(|case| matches!(case.input, CaseInput::Fetch(_)));
            let passed = passed
                .flat_map(|case| self.passed.get(&case.id).into_iter().flatten().map(move |&check| (case, check)));
            let samples = passed.map(|(case, check)| case.sample(check, case.checks[check].expected.clone()));
            return Ok(samples.min_by_key(|sample| {
                let responses = sample.scenario.iter().flat_map(|other| &other.responses).cloned().collect::<String>();
                (
                    sample.expected != fault.example.expected,
                    strsim::levenshtein(&responses, &scenario.responses.concat()),
                )
            }));
        }
        let small = own.scaled(*own.sizes().start());
        let mut twin = small.sample(0, Answer::TimedOut);
        if own.cost && fault.example.got == Answer::TimedOut {
            twin.expected = Oracle::of_query(&twin.query).expected(twin.question());
            twin.got = answers(&mut self.adapter, &small.input, &[&small.checks[0]])?.remove(0);
        }
        Ok(Some(twin).filter(|twin| agrees(&twin.expected, &twin.got, false, self.about())))
    }
}

/// The requests that a whole run sends before that of `failure`.
fn history(library: &Library, failure: &Failure) -> Vec<Query> {
    let place = library.cases().iter().position(|case| Some(&case.id) == failure.case.as_ref());
    let cases = &library.cases()[..place.map_or(library.cases().len(), |place| place + 1)];
    let small = cases.iter().flat_map(|case| case.queries(LARGEST_REPLAYED));
    let mut queries: Vec<_> = small.collect();
    let own = &failure.sample.query;
    queries.truncate(
        queries
            .iter()
            .rposition(|query| (&query.robots, &query.agent) == (&own.robots, &own.agent))
            .unwrap_or(queries.len()),
    );
    queries
}
