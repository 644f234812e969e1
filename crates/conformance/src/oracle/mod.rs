//! All that the sources and the reference say of one request, with no parser involved: the right
//! answer, whether it is settled, by which clause, and which causes would give another.
//!
//! A wrong accusation is worse than a missed fault, so this errs towards open: an answer is settled
//! only if it stays the same under every choice on every open question.

mod clauses;
mod extras;
mod patterns;
mod structure;

pub use clauses::deciding_clause;
pub(crate) use patterns::matching_rules;
pub use structure::resembles_record;

use crate::cases::Clause;
use crate::causes::Cause;
use crate::judge::{agrees, may_be_refused};
use crate::protocol::Request;
use crate::{About, Answer, Answers, Page, Query, Question};
use robots_reference::{Dialect, Robots, Switch};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Whether this build can judge page directives.
pub const READS_PAGES: bool = cfg!(feature = "tags");

const RECENT_CAUSES: usize = 4;

/// The id of an open clause.
type Doubt = &'static str;

static NO_FILE: Query = Query { robots: Vec::new(), agent: String::new(), urls: Vec::new() };

/// One request, read once in each dialect that is asked about.
pub struct Oracle<'a> {
    query: &'a Query,
    page: Option<&'a Page>,
    readings: Vec<Reading<'a>>,
    structure: Option<Option<Doubt>>,
    is_utf8: Option<bool>,
    /// The last question that was weighed, which is often weighed again.
    weighed: Option<(Question, Option<&'static Clause>)>,
}

struct Reading<'a> {
    dialect: Dialect,
    refusal: Option<Switch>,
    robots: Robots<'a>,
}

impl<'a> Oracle<'a> {
    /// The oracle for a request as the parser is given it; see [`About::given`].
    pub fn new(request: &'a Request<'_>) -> Oracle<'a> {
        match request {
            Request::Check(query) => Oracle::of_query(query),
            Request::Tags(page) => Oracle { page: Some(page), ..Oracle::of_query(&NO_FILE) },
            Request::Fetch(_) => Oracle::of_query(&NO_FILE),
        }
    }

    /// The oracle for one file.
    pub fn of_query(query: &'a Query) -> Oracle<'a> {
        Oracle { query, page: None, readings: Vec::with_capacity(8), structure: None, is_utf8: None, weighed: None }
    }

    fn read(&mut self, dialect: Dialect) -> usize {
        let Query { robots, agent, .. } = self.query;
        self.readings.iter().position(|reading| reading.dialect == dialect).unwrap_or_else(|| {
            let (refusal, robots) = (dialect.refusal(robots), Robots::parse_with(robots, agent, dialect));
            robots.expect_checks(if dialect == Dialect::RFC9309 { self.query.urls.len() } else { 1 });
            self.readings.push(Reading { dialect, refusal, robots });
            self.readings.len() - 1
        })
    }

    /// What a parser of `dialect` answers.
    pub fn answer(&mut self, dialect: Dialect, question: Question) -> Answer {
        let place = self.read(dialect);
        let Reading { refusal, robots, .. } = &self.readings[place];
        match (refusal, question) {
            (Some(switch), _) => Answer::Rejected(switch.summary().into()),
            (_, Question::Url(index)) => Answer::verdict(robots.allows(&self.query.urls[index])),
            (_, Question::Delay) => Answer::Delay(robots.crawl_delay()),
            (_, Question::Rate) => Answer::Rate(robots.request_rate().map(Into::into)),
            (_, Question::Sitemaps) => Answer::Sitemaps(robots.sitemaps().map(Into::into).collect()),
            (_, Question::Directives) => Answer::Directives(self.page.map(directives).unwrap_or_default()),
        }
    }

    /// Every [`answer`](Self::answer) on the file, as an adapter returns them.
    pub fn answers(&mut self, dialect: Dialect) -> Result<Answers, String> {
        let mut answers = Answers::default();
        let extras = [Question::Delay, Question::Rate, Question::Sitemaps];
        for question in (0..self.query.urls.len()).map(Question::Url).chain(extras) {
            match self.answer(dialect, question) {
                Answer::Rejected(why) => return Err(why),
                Answer::Delay(seconds) => answers.crawl_delay = seconds,
                Answer::Rate(rate) => answers.request_rate = rate,
                Answer::Sitemaps(urls) => answers.sitemaps = urls,
                verdict => answers.allowed.push(verdict == Answer::Allow),
            }
        }
        Ok(answers)
    }

    /// The reference's answer.
    pub fn expected(&mut self, question: Question) -> Answer {
        self.answer(Dialect::RFC9309, question)
    }

    /// The open question on which the answer depends, or `None` if it is settled.
    pub fn open_question(&mut self, question: Question) -> Option<&'static Clause> {
        if let Some((_, open)) = self.weighed.filter(|(weighed, _)| *weighed == question) {
            return open;
        }
        let Query { robots, agent, .. } = self.query;
        let doubt = match question {
            Question::Directives => None,
            _ if self.structure.get_or_insert_with(|| structure::doubt(robots, agent)).is_some() => {
                self.structure.flatten()
            }
            Question::Url(index) => self.verdict_doubt(Dialect::RFC9309, index),
            Question::Delay => extras::delay_doubt(robots, agent),
            // Only the cases judge rates.
            Question::Rate => Some("open-rate-value"),
            Question::Sitemaps => extras::sitemap_doubt(robots),
        };
        self.weighed.insert((question, doubt.map(clause))).1
    }

    fn verdict_doubt(&mut self, dialect: Dialect, url: usize) -> Option<Doubt> {
        let place = self.read(dialect);
        let is_utf8 = *self.is_utf8.get_or_insert_with(|| std::str::from_utf8(&self.query.robots).is_ok());
        patterns::verdict_doubt(self.readings[place].robots.rules(), &self.query.urls[url], is_utf8)
    }

    /// The open question that excuses an answer other than the reference's. Nothing excuses a crash
    /// or a hang, and a parser may refuse a URL that is no URI.
    pub fn excuse(&mut self, question: Question, got: &Answer) -> Option<&'static Clause> {
        match got {
            Answer::Crashed(_) | Answer::TimedOut => None,
            Answer::Rejected(_) | Answer::Unsupported(_) if self.query.urls.iter().any(|url| may_be_refused(url)) => {
                Some(clause("open-unsafe-ascii"))
            }
            _ => self.open_question(question),
        }
    }

    /// The clauses that a settled answer may rest on: the softest first, and within a level the most
    /// particular. On a shrunken input, the first is the one to cite.
    pub fn clauses(&mut self, question: Question) -> Vec<&'static Clause> {
        let mut ids = match question {
            Question::Url(_) => Vec::new(),
            Question::Delay => vec!["crawl-delay"],
            Question::Rate => vec!["request-rate"],
            Question::Sitemaps => vec!["sitemap"],
            Question::Directives => self.page.map(clauses::of_page).unwrap_or_default(),
        };
        clauses::of_layout(self.query, &mut ids);
        if let Question::Url(index) = question {
            let place = self.read(Dialect::RFC9309);
            let robots = &self.readings[place].robots;
            clauses::of_rules(robots, &robots.rules().collect::<Vec<_>>(), &self.query.urls[index], &mut ids);
        }
        let mut clauses: Vec<_> = ids.into_iter().map(clause).collect();
        clauses.sort_by_key(|clause| std::cmp::Reverse(clause.level));
        clauses
    }

    /// Whether a parser of `dialect` would come to its answer in another way than the reference.
    pub fn is_misread(&mut self, dialect: Dialect, question: Question) -> bool {
        let places = [self.read(Dialect::RFC9309), self.read(dialect)];
        let [sound, faulty] = places.map(|place| &self.readings[place].robots);
        let decision = |robots: &Robots<'_>| match question {
            Question::Url(index) => Some(robots.decide(&self.query.urls[index])),
            _ => None,
        };
        dialect != Dialect::RFC9309
            && (!sound.rules().eq(faulty.rules())
                || sound.crawl_delay() != faulty.crawl_delay()
                || decision(sound) != decision(faulty))
    }

    /// The fewest switches of `dialect` that account for `got`, or none if the whole dialect does not.
    /// The first is the one to name: a fault for a settled answer, and a choice for an open one.
    ///
    /// A few causes make most differences, so the `recent` ones are tried first, and kept up to date.
    pub fn causes(
        &mut self,
        dialect: Dialect,
        question: Question,
        got: &Answer,
        about: &About,
        recent: &mut Vec<Dialect>,
    ) -> Vec<Switch> {
        if dialect == Dialect::RFC9309 {
            return Vec::new();
        }
        let explains = match () {
            () if self.gives(dialect, question, got, about) => Oracle::gives,
            () if self.leaves_open(dialect, question, got, about) => Oracle::leaves_open,
            () => return Vec::new(),
        };
        let is_settled = self.excuse(question, got).is_none();
        let fits = |switch: &Switch| Cause::of(*switch).is_open() != is_settled;
        let again = recent
            .iter()
            .position(|met| met.switches().any(|switch| fits(&switch)) && explains(self, *met, question, got, about));
        let mut needed: Vec<Switch> = again.map_or(dialect, |place| recent.remove(place)).switches().collect();
        needed.sort_by_key(fits);
        // Dropping halves, then quarters, finds one switch among many in a few tries.
        let mut size = needed.len();
        while size > 1 && needed.len() > 1 {
            size = size.min(needed.len()).div_ceil(2);
            let mut at = 0;
            while at < needed.len() {
                let end = needed.len().min(at + size);
                let rest: Dialect = needed[..at].iter().chain(&needed[end..]).copied().collect();
                if rest != Dialect::RFC9309 && explains(self, rest, question, got, about) {
                    needed.drain(at..end);
                } else {
                    at = end;
                }
            }
        }
        recent.insert(0, needed.iter().copied().collect());
        recent.truncate(RECENT_CAUSES);
        needed.sort_by_key(|switch| !fits(switch));
        needed
    }

    fn gives(&mut self, dialect: Dialect, question: Question, got: &Answer, about: &About) -> bool {
        agrees(&self.answer(dialect, question), got, false, about)
    }

    /// Whether `dialect` leads a parser to the wrong rules, among which either verdict is open.
    fn leaves_open(&mut self, dialect: Dialect, question: Question, got: &Answer, _: &About) -> bool {
        let (Question::Url(index), Answer::Allow | Answer::Disallow) = (question, got) else { return false };
        let [sound, faulty] = [self.read(Dialect::RFC9309), self.read(dialect)];
        !self.readings[sound].robots.rules().eq(self.readings[faulty].robots.rules())
            && self.open_question(question).is_none()
            && self.verdict_doubt(dialect, index).is_some()
    }
}

#[cfg(feature = "tags")]
fn directives(page: &Page) -> Vec<String> {
    robots_reference::tags::Directives::of_page(&page.html, &page.headers, &page.agent).list()
}

#[cfg(not(feature = "tags"))]
fn directives(_: &Page) -> Vec<String> {
    Vec::new()
}

/// `page` with nothing but its META tags.
pub(crate) fn plain_page(page: &Page) -> Page {
    #[cfg(feature = "tags")]
    let tags = robots_reference::tags::meta_tags(&page.html);
    #[cfg(not(feature = "tags"))]
    let tags = Vec::new();
    let meta: Vec<_> = tags.into_iter().map(|(name, content)| crate::Meta { name, content }).collect();
    Page { html: crate::Meta::page(&meta), meta, ..page.clone() }
}

fn clause(id: &str) -> &'static Clause {
    static BY_ID: LazyLock<BTreeMap<&str, &Clause>> =
        LazyLock::new(|| Clause::all().iter().map(|clause| (&*clause.id, clause)).collect());
    BY_ID[id]
}
