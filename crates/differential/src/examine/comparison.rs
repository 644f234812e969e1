//! Compares outcomes with the reference on one query, and names the cause of each difference.

use crate::{Entrant, oracle};
use robots_conformance::cases::Clause;
use robots_conformance::causes::attribute;
use robots_conformance::judge::agrees;
use robots_conformance::{About, Answer, Answers, Feature, Outcome, Query, Question};
use robots_reference::{Dialect, Robots, Switch, normalise_url};

/// One answer that is not the reference's.
#[derive(Clone, Debug)]
pub struct Difference {
    /// What was asked.
    pub question: Question,
    /// The reference's answer.
    pub expected: Answer,
    /// The parser's.
    pub got: Answer,
    /// The switch of the parser's dialect that reproduces it.
    pub cause: Option<Switch>,
}

impl Difference {
    /// The open question that excuses it, if any. Nothing excuses a crash or a hang.
    pub(crate) fn open_question(&self, query: &Query) -> Option<&'static Clause> {
        let refused = matches!(self.got, Answer::Rejected(_)).then(|| oracle::malformed_url(query)).flatten();
        refused.or_else(|| oracle::open_question(query, self.question)).filter(|_| !self.got.is_breakdown())
    }

    pub(crate) fn url<'q>(&self, query: &'q Query) -> &'q str {
        &query.urls[if let Question::Url(index) = self.question { index } else { 0 }]
    }
}

/// The reference's side of one query, shared by all the parsers that are asked it.
pub struct Comparison<'a> {
    query: &'a Query,
    expected: Outcome,
    /// The file as each dialect tried so far reads it.
    readings: Vec<(Dialect, Robots<'a>)>,
}

impl<'a> Comparison<'a> {
    /// Asks the reference.
    pub fn new(query: &'a Query) -> Comparison<'a> {
        Comparison {
            query,
            expected: Outcome::Answered(Answers::of_reference(query, Dialect::RFC9309)),
            readings: Vec::new(),
        }
    }

    /// The query that is compared.
    pub fn query(&self) -> &'a Query {
        self.query
    }

    /// The questions that such a parser answers.
    pub fn questions(&self, about: &About) -> impl Iterator<Item = Question> + use<> {
        (0..self.query.urls.len()).map(Question::Url).chain(about.extra_questions())
    }

    /// Where `outcome` differs. One without answers counts once, under the last URL.
    pub fn differences(&mut self, outcome: &Outcome, entrant: &Entrant) -> Vec<Difference> {
        match (outcome, &self.expected) {
            (Outcome::Answered(got), Outcome::Answered(expected)) => {
                let may_differ = |question: &Question| match *question {
                    Question::Url(index) => got.allowed[index] != expected.allowed[index],
                    Question::Delay => got.crawl_delay != expected.crawl_delay,
                    _ => got.sitemaps != expected.sitemaps,
                };
                let questions: Vec<_> = self.questions(&entrant.about).filter(may_differ).collect();
                let mut met = Dialect::RFC9309;
                let difference = |question| {
                    let difference = self.difference_given(met, outcome, question, entrant)?;
                    met = difference.cause.map_or(met, |cause| met.with(cause));
                    Some(difference)
                };
                questions.into_iter().filter_map(difference).collect()
            }
            _ => self.difference(outcome, Question::Url(self.query.urls.len() - 1), entrant).into_iter().collect(),
        }
    }

    /// How `outcome` differs on one question, if it does.
    pub fn difference(&mut self, outcome: &Outcome, question: Question, entrant: &Entrant) -> Option<Difference> {
        self.difference_given(Dialect::RFC9309, outcome, question, entrant)
    }

    /// A cause tends to change many answers on one file, so those `met` in it are tried first.
    fn difference_given(
        &mut self,
        met: Dialect,
        outcome: &Outcome,
        question: Question,
        entrant: &Entrant,
    ) -> Option<Difference> {
        let (expected, got) = (self.expected.answer(question), outcome.answer(question));
        if matches!(got, Answer::Unsupported(_)) || agrees(&expected, &got, false, &entrant.about) {
            return None;
        }
        let cause = match got {
            Answer::Crashed(_) | Answer::TimedOut => None,
            Answer::Rejected(_) => entrant.dialect().refusal(&self.query.robots),
            _ => {
                let mut gives_answer =
                    |dialect| agrees(&self.predict(dialect, question, &entrant.about), &got, false, &entrant.about);
                let again = met.switches().find(|&switch| gives_answer(Dialect::RFC9309.with(switch)));
                again.or_else(|| attribute(entrant.dialect(), true, gives_answer))
            }
        };
        Some(Difference { question, expected, got, cause })
    }

    /// The cause of an answer that the whole dialect does not give, but a part of it does: a switch
    /// models a parser only roughly, and where two meet, one may not come into play. It is dear, and
    /// so only for shrunken inputs.
    pub(crate) fn partial_cause(&mut self, difference: &Difference, entrant: &Entrant) -> Option<Switch> {
        let (whole, about) = (entrant.dialect(), &entrant.about);
        let mut parts = whole.switches().flat_map(|switch| [Dialect::RFC9309.with(switch), whole.without(switch)]);
        parts.find_map(|part| {
            attribute(part, true, |dialect| {
                agrees(&self.predict(dialect, difference.question, about), &difference.got, false, about)
            })
        })
    }

    fn predict(&mut self, dialect: Dialect, question: Question, about: &About) -> Answer {
        let query = self.query;
        let index = self.readings.iter().position(|(read, _)| *read == dialect).unwrap_or_else(|| {
            self.readings.push((dialect, Robots::parse_with(&query.robots, &query.agent, dialect)));
            self.readings.len() - 1
        });
        let robots = &self.readings[index].1;
        match question {
            Question::Url(index) if about.has(Feature::CallerNormalises) => {
                Answer::verdict(robots.allows(&normalise_url(&query.urls[index])))
            }
            Question::Url(index) => Answer::verdict(robots.allows(&query.urls[index])),
            Question::Delay => Answer::Delay(robots.crawl_delay()),
            _ => Answer::Sitemaps(robots.sitemaps().map(Into::into).collect()),
        }
    }
}
