//! Asks a parser and its baseline about one file, and judges each URL on which they differ.

use crate::change::{Change, Right, Said};
use crate::site;
use robots_conformance::fault::Sample;
use robots_conformance::oracle::Oracle;
use robots_conformance::probing::causes_of;
use robots_conformance::protocol::{absolute, split_origin};
use robots_conformance::{Adapter, Answer, Error, Feature, Outcome, Query, Question, Result, self_check};
use robots_differential::UNSTEADY;
use robots_differential::campaign::NamedFile;
use robots_reference::Dialect;

/// One of the two parsers, with its causes. A clone asks through a process of its own.
#[derive(Clone)]
pub(crate) struct Side {
    pub adapter: Adapter,
    pub dialect: Dialect,
}

/// What one file showed.
#[derive(Default)]
pub(crate) struct Differences {
    pub compared: u64,
    pub both_failed: u64,
    /// Each change, with the wrong answer behind it if no cause accounts for that.
    pub changes: Vec<(Change, Option<Sample>)>,
}

impl Side {
    pub fn new(mut adapter: Adapter) -> Result<Side> {
        if adapter.about().has(Feature::NoCheck) {
            return Err(Error::Setup(format!("{} reads no robots.txt; use `test` on it", adapter.about().label())));
        }
        self_check(&mut adapter)?;
        Ok(Side { dialect: causes_of(&mut adapter)?, adapter })
    }

    /// An answer for each URL. One URL that the parser refuses must not cost the verdicts of the others.
    fn answers(&mut self, query: &Query) -> Result<Vec<Answer>> {
        let mut ask_alone = None;
        let outcome = self.adapter.ask_query(query)?;
        if !matches!(outcome, Outcome::Answered(_) | Outcome::TimedOut) && query.urls.len() > 1 {
            let plainest = self.adapter.ask_query(&query.with_urls(vec![absolute("/")]))?;
            ask_alone = matches!(plainest, Outcome::Answered(_)).then_some(&mut self.adapter);
        }
        let answer = |(index, url): (usize, &String)| match &mut ask_alone {
            Some(adapter) => Ok(adapter.ask_query(&query.with_urls(vec![url.clone()]))?.answer(Question::Url(0))),
            None => Ok(outcome.answer(Question::Url(index))),
        };
        query.urls.iter().enumerate().map(answer).collect()
    }
}

/// Asks the baseline and the parser, in this order in `sides`.
pub(crate) fn compare(sides: &mut [Side; 2], file: &NamedFile) -> Result<Differences> {
    let mut found = Differences::default();
    let mut listed = file.urls.iter().cycle();
    for query in file.input().queries {
        let answers = [sides[0].answers(&query)?, sides[1].answers(&query)?];
        let mut oracle = Oracle::of_query(&query);
        for (index, asked) in query.urls.iter().enumerate() {
            let (both, listed) = ([&answers[0][index], &answers[1][index]], listed.next());
            let have_both_failed = both[0] == both[1] && !both[0].is_answer();
            found.both_failed += u64::from(have_both_failed);
            found.compared += u64::from(!have_both_failed);
            if both[0] == both[1] {
                continue;
            }
            let (right, fault, sample) = judge(sides, &mut oracle, &query, index, both)?;
            let change = Change {
                file: file.name.clone(),
                agent: query.agent.clone(),
                url: listed.cloned().unwrap_or_else(|| site::origin(&file.name) + split_origin(asked).1),
                before: Said::of(both[0]),
                after: Said::of(both[1]),
                right,
                fault: fault.map(Into::into),
                unusual: file.is_unusual(asked),
                bytes: file.bytes.len(),
            };
            found.changes.push((change, sample));
        }
    }
    Ok(found)
}

/// Which side is right, and the wrong side's cause or else its wrong answer.
fn judge(
    sides: &mut [Side; 2],
    oracle: &mut Oracle<'_>,
    query: &Query,
    index: usize,
    answers: [&Answer; 2],
) -> Result<(Right, Option<&'static str>, Option<Sample>)> {
    let alone = query.with_urls(vec![query.urls[index].clone()]);
    let (expected, only) = (oracle.expected(Question::Url(index)), Question::Url(0));
    let mut excuse = |got: &Answer| match got.is_answer() {
        true => oracle.excuse(Question::Url(index), got),
        // Another URL of the request is no excuse for refusing this one.
        false => Oracle::of_query(&alone).excuse(only, got),
    };
    // For each side that has not the reference's answer, its excuse.
    let right = match answers.map(|got| (*got != expected).then(|| excuse(got))) {
        [Some(None), Some(None)] => Right::Neither,
        [_, Some(None)] => Right::Before,
        [Some(None), _] => Right::After,
        excuses => {
            return Ok((Right::Open, excuses.into_iter().flatten().flatten().next().map(|open| &*open.id), None));
        }
    };
    let wrong = usize::from(right != Right::After);
    let (Side { adapter, dialect }, got) = (&mut sides[wrong], answers[wrong]);
    let given = adapter.about().given_query(&alone).into_owned();
    let causes = match given == alone && got.is_answer() {
        true => oracle.causes(*dialect, Question::Url(index), got, adapter.about(), &mut Vec::new()),
        false => Oracle::of_query(&given).causes(*dialect, only, got, adapter.about(), &mut Vec::new()),
    };
    Ok(match causes.first() {
        Some(cause) => (right, Some(cause.id()), None),
        // Experiments on a hang would take too long.
        None if *got == Answer::TimedOut => (right, Some("hang"), None),
        // A failure has shown twice already, in `answers`.
        None if got.is_answer() && adapter.ask_query(&alone)?.answer(only) != *got => (right, Some(UNSTEADY), None),
        None => (right, None, Some(Sample::new(&given.request(), expected, got.clone()))),
    })
}
