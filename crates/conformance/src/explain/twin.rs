//! Finds the nearest input that the parser answers rightly.

use super::edits::{PLAIN, condensed};
use super::lab::{LARGE, Lab};
use super::reduce::{Example, are_within, blemishes};
use crate::fault::Sample;
use crate::notation::Text;
use crate::shrink::{Draft, Piece};
use crate::units::units;
use crate::{Answer, Query, Question};
use std::rc::Rc;

/// Of a longer text or file, only so many cuts are tried at each end.
const CUTS_AT_EACH_END: usize = 6;

const HALVINGS: [i32; 4] = [1, 2, 4, 8];

fn places(count: usize) -> impl Iterator<Item = usize> {
    (0..count).rev().filter(move |&at| at < CUTS_AT_EACH_END || at + CUTS_AT_EACH_END >= count)
}

/// `text` without each one of its characters, from the last. It keeps a leading slash, and is never empty.
fn cuts(text: &[u8]) -> Vec<Vec<u8>> {
    let all: Vec<_> = units(text).map(|unit| unit.written).collect();
    let places = places(all.len()).filter(|&at| at > 0 || all.len() > 1 && all[0] != b"/");
    places.map(|at| [&all[..at], &all[at + 1..]].concat().concat()).collect()
}

/// Whether an edit changed the URL, and how many lines.
fn footprint(before: &Query, after: &Query) -> (bool, usize) {
    let (old, new) = (Draft::new(before), Draft::new(after));
    (old.path != new.path, old.lines.iter().filter(|line| !new.lines.contains(line)).count())
}

/// `draft` with one character less, in the URL if `in_url` and in the lines that `is_chosen`.
fn shorter(draft: &Draft, in_url: bool, is_chosen: impl Fn(&Rc<Piece>) -> bool) -> Vec<Draft> {
    let paths = cuts(&draft.path).into_iter().filter(|_| in_url);
    let mut drafts: Vec<_> = paths.map(|path| Draft { path, ..draft.clone() }).collect();
    for at in places(draft.lines.len()).filter(|&at| is_chosen(&draft.lines[at])) {
        let line = &*draft.lines[at];
        let tails = cuts(&line.tail).into_iter().map(|tail| Piece { tail, ..line.clone() });
        for line in tails.chain(cuts(&line.value).into_iter().map(|value| Piece { value, ..line.clone() })) {
            drafts.push(draft.clone());
            drafts.last_mut().into_iter().for_each(|draft| draft.lines[at] = Rc::new(line.clone()));
        }
    }
    drafts
}

/// The input with the repeats of its file and URL halved so many `times`.
fn halved(sample: &Sample, times: i32) -> Query {
    let url = |url: &String| String::from_utf8_lossy(&Text::folded(url.as_bytes()).scaled(-times).bytes()).into_owned();
    Query {
        robots: sample.text().scaled(-times).bytes(),
        ..sample.query.with_urls(sample.query.urls.iter().map(url).collect())
    }
}

fn with_fewer_lines(draft: &Draft) -> impl Iterator<Item = Draft> {
    places(draft.lines.len())
        .map(|at| Draft { lines: [&draft.lines[..at], &draft.lines[at + 1..]].concat(), ..draft.clone() })
}

impl Lab<'_> {
    /// The twin of `example`. One that keeps what the edit takes out says most: a comment with one `#`
    /// passes, and one with two does not.
    pub fn twin(&mut self, Example { sample, mends, .. }: &Example) -> Option<Sample> {
        if sample.got == Answer::TimedOut && mends.is_empty() {
            return None;
        }
        let edit = mends.iter().find(|edit| !edit.is_blunt()).or(mends.first());
        let mended = edit.and_then(|edit| self.mended(sample, edit));
        if sample.page.is_some() || edit.is_some_and(|edit| edit.is_blunt()) {
            return mended;
        }
        let draft = Draft::new(&sample.query);
        let Some((edit, mended)) = edit.zip(mended) else { return self.any_twin(sample, &draft) };
        let after = Draft::new(&mended.query);
        let is_changed = |line: &Rc<Piece>| !after.lines.contains(line);
        let in_url = after.path != draft.path
            || draft.lines.iter().any(|line| line.is_rule() && line.value.len() > 1 && is_changed(line));
        let mut nearer: Vec<_> = shorter(&draft, in_url, is_changed).iter().map(Draft::query).collect();
        let whole = footprint(&sample.query, &mended.query);
        nearer.retain(|query| {
            edit.kind != PLAIN && edit.applied(query).is_some_and(|after| footprint(query, &after) == whole)
        });
        self.first_to_pass(sample, nearer, |twin| twin.expected == sample.expected).or(Some(mended))
    }

    /// A twin where no edit helps: one with the same right answer if there is one.
    fn any_twin(&mut self, sample: &Sample, draft: &Draft) -> Option<Sample> {
        let mut near = Vec::new();
        if sample.size() <= LARGE {
            near.extend(with_fewer_lines(draft).filter(|_| draft.lines.len() > CUTS_AT_EACH_END));
            near.extend(shorter(draft, true, |_| true));
            near.extend(["/y", "/"].map(|path| Draft { path: path.into(), ..draft.clone() }));
            near.extend(with_fewer_lines(draft));
        }
        let mut fuller = Query::on_paths("User-agent: *\nDisallow: /y\n", &["/y"]);
        fuller.robots.extend(if sample.question() == Question::Delay { "Crawl-delay: 1\n" } else { "" }.bytes());
        let halved = HALVINGS.into_iter().filter(|_| sample.size() > LARGE).map(|times| halved(sample, times));
        let near: Vec<_> =
            near.iter().map(Draft::query).chain(halved).chain([condensed(&sample.query), fuller]).collect();
        self.first_to_pass(sample, near.clone(), |twin| twin.expected == sample.expected)
            .or_else(|| self.first_to_pass(sample, near, |_| true))
    }

    fn first_to_pass(
        &mut self,
        sample: &Sample,
        queries: Vec<Query>,
        is_fit: impl Fn(&Sample) -> bool,
    ) -> Option<Sample> {
        let allowed = blemishes(sample);
        queries.iter().find_map(|query| {
            let twin = self.prepare(sample, &query.request());
            let is_fair = twin.query != sample.query && is_fit(&twin) && are_within(&blemishes(&twin), &allowed);
            is_fair.then(|| self.passes(twin, sample)).flatten()
        })
    }
}
