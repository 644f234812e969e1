//! Says whether the sources settle an answer. The reference gives the answer itself.
//!
//! A wrong accusation is worse than a missed fault, so this errs towards open: an answer is settled
//! only if it stays the same under every choice on every open question.

mod extras;
mod patterns;
mod structure;

pub(crate) use structure::resembles_record;

use robots_conformance::cases::Clause;
use robots_conformance::{Query, Question};
use robots_reference::Robots;

/// The id of an open clause.
type Doubt = &'static str;

/// The open question on which the answer depends, or `None` if it is settled.
pub fn open_question(query: &Query, question: Question) -> Option<&'static Clause> {
    let doubt = structure::doubt(&query.robots, &query.agent).or_else(|| match question {
        Question::Url(index) => {
            let robots = Robots::parse(&query.robots, &query.agent);
            patterns::verdict_doubt(robots.rules(), &query.urls[index], str::from_utf8(&query.robots).is_ok())
        }
        Question::Delay => extras::delay_doubt(&query.robots, &query.agent),
        Question::Sitemaps => extras::sitemap_doubt(&query.robots),
        Question::Directives => None,
    })?;
    Some(clause(doubt))
}

/// An open question that some line touches, whether or not a sound parser's answer depends on it.
pub(crate) fn touched_question(query: &Query, question: Question) -> Option<&'static Clause> {
    let doubt = match question {
        Question::Url(index) => patterns::any_doubt(&query.robots, &query.urls[index]),
        Question::Delay => extras::any_delay_doubt(&query.robots),
        _ => None,
    };
    doubt.map(clause)
}

/// The open question if some URL of the query is no URI, so that a strict parser may refuse it.
pub(crate) fn malformed_url(query: &Query) -> Option<&'static Clause> {
    query.urls.iter().any(|url| robots_conformance::judge::may_be_refused(url)).then(|| clause("open-unsafe-ascii"))
}

fn clause(doubt: Doubt) -> &'static Clause {
    Clause::named(doubt).expect("each doubt is a clause")
}
