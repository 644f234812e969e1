//! The edits that may mend a failure. Each takes one thing out of an input, and leaves the right answer
//! as it was. They are listed from the particular to the general, since an example often needs a
//! second group or a rival rule only to make its fault visible.

mod groups;
mod lines;
mod pages;
mod paths;

pub(super) use groups::{condensed, rules_alone};

use super::lab::{Lab, doubt};
use crate::fault::Sample;
use crate::protocol::Request;
use crate::shrink::{Draft, Padding};
use crate::{Page, Query};
use std::borrow::Cow;

/// One way to make an input plainer.
pub(super) struct Edit {
    /// Failures that edits of one kind mend are one fault.
    pub kind: &'static str,
    /// What holds of the inputs that it changes.
    pub when: &'static str,
    change: Change,
    keeps_answer: bool,
}

#[derive(Clone, Copy)]
enum Change {
    File(fn(&mut Draft)),
    Page(fn(&mut Page)),
    /// It changes any file, so it counts only where nothing else helps.
    Pad(Padding),
}

/// The kind of an example that stays large however it is shrunk.
pub(super) const SIZE: &str = "size";
/// The kind of an example that has nothing to take out.
pub(super) const PLAIN: &str = "plain";

const fn file(kind: &'static str, when: &'static str, change: fn(&mut Draft)) -> Edit {
    Edit { kind, when, change: Change::File(change), keeps_answer: true }
}

const fn page(kind: &'static str, when: &'static str, change: fn(&mut Page)) -> Edit {
    Edit { kind, when, change: Change::Page(change), keeps_answer: true }
}

const fn pad(kind: &'static str, when: &'static str, padding: Padding) -> Edit {
    Edit { kind, when, change: Change::Pad(padding), keeps_answer: true }
}

impl Edit {
    const fn with_any_answer(self) -> Edit {
        Edit { keeps_answer: false, ..self }
    }
}

static EDITS: &[Edit] = &[
    file("bom", "the file begins with a byte order mark", |draft| draft.bom = false),
    file("line-ends", "a line ends in CR or CRLF", lines::end_in_line_feeds),
    file("last-line", "the last line has no line end", lines::end_last_line),
    file("odd-bytes", "a line holds an invisible character or a byte that is no UTF-8", lines::replace_odd_bytes),
    file("between-agents", "another line stands between two User-agent lines", lines::join_agent_lines),
    file("comment", "a comment holds certain text", lines::empty_comments),
    file("comment", "the file has a comment", lines::drop_comments),
    file("blank-line", "the file has a blank line", lines::drop_blank_lines),
    file("spacing", "a line is spaced otherwise than `Key: value`", lines::space_plainly),
    file("key-case", "a key is in other letter case", lines::capitalise_keys),
    file("other-line", "the file has a line that is no known record", lines::drop_unknown_lines),
    file("other-line", "the file has a Crawl-delay line", lines::drop_delays),
    file("other-line", "the file has a Sitemap line", lines::drop_sitemaps),
    file("outside-group", "a rule stands before the first group", groups::drop_groupless_rules),
    file("agent-version", "a User-agent value goes on after its token", groups::cut_to_tokens),
    file("agent-case", "a product token has capitals", groups::lower_tokens),
    file("agent-marks", "a product token holds more than letters", groups::spell_tokens_in_letters),
    file("similar-agent", "a group is for a token that resembles the agent's", groups::rename_other_agents),
    file("empty-rule", "a rule is empty", paths::fill_empty_rules),
    file("empty-group", "the last group has no rules", groups::fill_last_group),
    file("several-agents", "a group has several User-agent lines", groups::keep_one_agent_each),
    file("repeated-group", "several groups are for the same agent", groups::merge_own_groups),
    file("other-group", "the agent has its own group beside that of `*`", groups::drop_star_groups),
    file("other-group", "the file has a group for another agent", groups::drop_other_groups),
    file("robots-txt", "the URL is `/robots.txt`, or resembles it", paths::rename_robots_txt).with_any_answer(),
    file("url-parts", "the URL has a fragment", paths::cut_fragment),
    file("url-parts", "the URL has an empty path, or another scheme, host or port", paths::use_plain_origin),
    file("repeated-rule", "a rule is repeated", paths::drop_repeats),
    file("ranking", "an Allow and a Disallow of one length match", paths::break_ties),
    file("ranking", "an Allow and a Disallow both match, in this order", paths::reverse_rivals),
    file("ranking", "an Allow and a Disallow both match", paths::drop_losers),
    file("escaped-special", "the URL holds a raw `*` or `$`", paths::escape_specials),
    file("escaped-special", "`*` or `$` stands for itself", paths::replace_specials),
    file("spelling", "a character can be spelt in another way", paths::normalise),
    file("spelling", "the rule or the URL holds an escape or non-ASCII", paths::replace_escapes),
    file("path-case", "the rule or the URL has capitals", paths::replace_capitals),
    file("query", "the rule or the URL holds `?`", paths::replace_question_marks),
    file("punctuation", "the rule or the URL holds punctuation", paths::replace_punctuation),
    file("dollar", "a pattern ends in `$`", paths::drop_anchors),
    file("star", "a pattern holds `*`", paths::drop_stars),
    file("slash", "the rule or the URL has a second slash", paths::replace_slashes),
    file("several-rules", "a group has several rules", paths::keep_one_rule),
    file("named-agent", "the group names the agent", groups::address_everyone),
    file(PLAIN, "the file has several Sitemap lines", lines::keep_one_sitemap).with_any_answer(),
    file(PLAIN, "the value is of this form", lines::use_plain_values).with_any_answer(),
    page("markup", "the page is more than a plain head of META tags", pages::write_plainly),
    page("tag-case", "a name or a directive has capitals", pages::lower),
    page("tag-spacing", "directives have white space around them", pages::trim),
    page("tag-name", "a tag or a header is for another crawler", pages::drop_other_crawlers),
    page("named-tag", "a tag or a header names the crawler", pages::address_everyone),
    page("header", "the directives come in an X-Robots-Tag header", pages::move_into_tags),
    page("several-tags", "the page has several tags or headers", pages::merge),
    page("several-directives", "a tag has several directives", pages::keep_last_directive).with_any_answer(),
    page("several-directives", "a tag has several directives", pages::keep_first_directive).with_any_answer(),
    page("robots-tag", "the tag is for `robots`, and does not name the crawler", pages::address_the_crawler),
    pad("exact-path", "the URL ends where the pattern does", Padding::Letter),
    pad("short-pattern", "the pattern stands at the start of the path", Padding::Folder),
    pad("rule-place", "the rule is the last of its group", Padding::RuleAfter),
    pad("rule-place", "the rule is the first of its group", Padding::RuleBefore),
    pad("group-place", "the group is the last of the file", Padding::GroupAfter),
    pad("group-place", "the group is the first of the file", Padding::GroupBefore),
    pad("star-group", "the group is for `*`", Padding::Name),
    pad("no-star", "the pattern has no `*` at its end", Padding::Star),
];

/// Edits are told apart by their place in the list.
impl PartialEq for Edit {
    fn eq(&self, other: &Edit) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Edit {
    /// Whether it adds or drops a whole rule or group, which mends much and explains little.
    pub fn is_blunt(&self) -> bool {
        self.is_padding() || ["ranking", "several-rules", "other-group", "named-agent"].contains(&self.kind)
    }

    fn is_padding(&self) -> bool {
        matches!(self.change, Change::Pad(_))
    }

    /// `query` after this edit, if that changes it.
    pub fn applied(&self, query: &Query) -> Option<Query> {
        match self.changed(None, query, &Draft::new(query))? {
            Request::Check(query) => Some(query.into_owned()),
            _ => None,
        }
    }

    fn changed(&self, page: Option<&Page>, query: &Query, draft: &Draft) -> Option<Request<'static>> {
        match (self.change, page) {
            (Change::File(change), None) => {
                let mut edited = draft.clone();
                change(&mut edited);
                (edited != *draft).then(|| Request::Check(Cow::Owned(edited.query())))
            }
            (Change::Pad(padding), None) => {
                let padded = Padding::apply(&[padding], query);
                (padded != *query).then_some(Request::Check(Cow::Owned(padded)))
            }
            (Change::Page(change), Some(page)) => {
                let mut edited = page.clone();
                change(&mut edited);
                (edited != *page).then_some(Request::Tags(Cow::Owned(edited)))
            }
            _ => None,
        }
    }
}

impl Lab<'_> {
    /// `sample` after `edit`, yet to be asked; `None` if that changes its right answer.
    pub fn edited(&self, sample: &Sample, edit: &Edit) -> Option<Sample> {
        match edit.changed(sample.page.as_ref(), &sample.query, &Draft::new(&sample.query)) {
            Some(request) => self.prepared_by(edit, sample, &request),
            None => Some(sample.clone()),
        }
    }

    fn prepared_by(&self, edit: &Edit, sample: &Sample, request: &Request<'_>) -> Option<Sample> {
        let edited = self.prepare(sample, request);
        let is_fair = match edit.keeps_answer {
            true => self.is_right(&Sample { got: sample.expected.clone(), ..edited.clone() }),
            false => doubt(&edited).is_none(),
        };
        is_fair.then_some(edited)
    }

    /// `sample` after `edit`, if the parser then answers rightly.
    pub fn mended(&mut self, sample: &Sample, edit: &Edit) -> Option<Sample> {
        self.mended_draft(sample, &Draft::new(&sample.query), edit)
    }

    fn mended_draft(&mut self, sample: &Sample, draft: &Draft, edit: &Edit) -> Option<Sample> {
        let edited = self.prepared_by(edit, sample, &edit.changed(sample.page.as_ref(), &sample.query, draft)?)?;
        self.passes(edited, sample)
    }

    /// The edits that mend `sample`: those that take something out, or else the paddings.
    pub fn mends(&mut self, sample: &Sample, paddings: bool) -> Vec<&'static Edit> {
        let draft = Draft::new(&sample.query);
        let edits = EDITS.iter().filter(|edit| edit.is_padding() == paddings);
        edits.filter(|edit| self.mended_draft(sample, &draft, edit).is_some()).collect()
    }
}
