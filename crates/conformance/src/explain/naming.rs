//! Gives a fault its id, its title, its clause and, where one fits all the evidence, its cause.

use super::edits::{Edit, PLAIN, SIZE};
use super::grouping::Group;
use crate::causes::Cause;
use crate::fault::Sample;
use crate::oracle::Oracle;
use crate::{About, Answer, Question};
use robots_reference::{Dialect, Switch};

const WORDS: [&str; 9] = ["crash", "hang", "rejection", "refusal", "wrong", "delay", "rate", "sitemaps", "directives"];

/// The start of several conditions, which a title says once.
const HOLDS: &str = "the rule or the URL holds ";

/// Whether `id` could be that of a fault without a cause.
pub fn is_fault_id(id: &str) -> bool {
    id.split_once("-when-").or(id.split_once("-on-")).is_some_and(|(word, _)| WORDS.contains(&word))
}

/// The first word of the id, and of the title.
pub(super) fn symptom(sample: &Sample) -> (&'static str, &'static str) {
    match (&sample.got, sample.question()) {
        (Answer::Crashed(_), _) => ("crash", "The parser crashes"),
        (Answer::TimedOut, _) => ("hang", "The parser hangs"),
        (Answer::Rejected(_), _) => ("rejection", "The parser returns an error"),
        (Answer::Unsupported(_), _) => ("refusal", "The adapter refuses the request"),
        (Answer::Allow, _) => ("wrong", "A disallowed URL is allowed"),
        (_, Question::Url(_)) => ("wrong", "An allowed URL is blocked"),
        (_, Question::Delay) => ("delay", "The Crawl-delay is wrong"),
        (_, Question::Rate) => ("rate", "The Request-rate is wrong"),
        (_, Question::Sitemaps) => ("sitemaps", "The sitemaps are wrong"),
        (_, Question::Directives) => ("directives", "The page's directives are wrong"),
    }
}

/// What holds of every example of `group`, in the words that end its title.
pub(super) fn condition(group: &Group) -> String {
    let first = group.first();
    let alike = || group.examples.iter().filter(|example| example.kind == first.kind);
    let mut shared: Vec<&Edit> =
        first.mends.iter().copied().filter(|edit| alike().all(|other| other.mends.contains(edit))).collect();
    shared.dedup_by_key(|edit| edit.kind);
    if shared.first().is_none_or(|edit| edit.kind != first.kind) {
        shared.splice(..0, first.mends.iter().copied().rfind(|edit| edit.kind == first.kind));
    }
    // A second condition must say more than the first.
    let after = shared.first().and_then(|one| one.applied(&first.sample.query));
    let says_more = |other: &&&Edit| {
        !other.is_blunt()
            && other.kind != PLAIN
            && after.as_ref().is_some_and(|after| other.applied(after).is_some() || shared[0].is_blunt())
    };
    match (shared.first(), shared.iter().skip(1).find(says_more)) {
        _ if first.kind == SIZE => "when the input reaches this size".into(),
        (Some(one), Some(other)) => {
            let shares_subject = one.when.starts_with(HOLDS);
            format!(
                "when {}, and {}",
                one.when,
                other.when.strip_prefix(HOLDS).filter(|_| shares_subject).unwrap_or(other.when)
            )
        }
        (Some(one), None) => format!("when {}", one.when),
        _ if first.sample.page.is_some() => "even on a plain page".into(),
        _ if first.sample.url().is_none() && first.sample.got.is_answer() => "for a value of this form".into(),
        _ => "even on a plain file".into(),
    }
}

/// The fewest causes of `dialect` that account for all of `samples`, the commonest first. There are none if
/// any sample is left over.
pub(super) fn causes<'a>(samples: impl Iterator<Item = &'a Sample>, dialect: Dialect, about: &About) -> Vec<Switch> {
    let (mut needs, mut recent) = (Vec::new(), Vec::new());
    for sample in samples {
        let mut needed =
            Oracle::of_query(&sample.query).causes(dialect, sample.question(), &sample.got, about, &mut recent);
        needed.retain(|switch| !Cause::of(*switch).is_open());
        if needed.is_empty() || sample.page.is_some() || sample.got.is_breakdown() {
            return Vec::new();
        }
        needs.push(needed);
    }
    let mut chosen = Vec::new();
    while !needs.is_empty() {
        let count = |switch: &Switch| needs.iter().filter(|needed| needed.contains(switch)).count();
        chosen.extend(dialect.switches().max_by_key(count));
        needs.retain(|needed| !needed.iter().any(|switch| chosen.contains(switch)));
    }
    chosen
}
