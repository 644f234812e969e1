//! Finds where groups begin and end (RFC 9309 §2.1, §2.2.4). Which of them apply is left to
//! `selection`.

use crate::dialect::{Switch, Switches};
use crate::records::{Key, Line, is_record, records};
use crate::selection::OwnRules;

/// `on_other` is shown the lines with no known key.
#[inline]
pub(crate) fn read_groups<S: Switches>(
    text: &[u8],
    agent: &[u8],
    dialect: S,
    mut on_other: impl FnMut(&mut OwnRules, Line<'_>),
) -> OwnRules {
    let mut selection = OwnRules::default();
    if dialect.on(Switch::GrouplessRulesApply) && !records(text, dialect).any(|line| line.key == Key::UserAgent) {
        selection.add_agent(text, &text[..0], b"*", agent, dialect);
    }
    let mut in_agent_run = false;
    for line in records(text, dialect) {
        match line.key {
            Key::UserAgent if line.value.is_empty() && dialect.on(Switch::EmptyAgentIgnored) => {}
            Key::UserAgent => {
                if !in_agent_run || dialect.on(Switch::OnlyLastAgentKept) {
                    selection.end_group();
                }
                in_agent_run = true;
                selection.add_agent(text, line.whole, line.value, agent, dialect);
            }
            Key::Allow | Key::Disallow => {
                in_agent_run = false;
                selection.add_rule(text, line.value, line.key == Key::Allow, dialect);
            }
            Key::Other if line.whole.is_empty() && dialect.on(Switch::BlankLineEndsGroup) => selection.end_group(),
            Key::CrawlDelay | Key::Sitemap | Key::Other => {
                if line.key == Key::CrawlDelay {
                    selection.add_delay(line.value, dialect);
                } else if line.key == Key::Other {
                    on_other(&mut selection, line);
                }
                in_agent_run = in_agent_run && !splits_agent_run(line, dialect);
            }
        }
    }
    selection
}

/// §2.2.4 forbids this, but most parsers let some other record part two user-agent lines.
#[inline(always)]
fn splits_agent_run<S: Switches>(line: Line<'_>, dialect: S) -> bool {
    match line.key {
        Key::CrawlDelay if !S::STANDARD => {
            let number = std::str::from_utf8(line.value).ok().and_then(|text| text.parse::<f64>().ok());
            let is_number = number.is_some_and(|seconds| seconds >= 0.0);
            dialect.on(if is_number { Switch::CrawlDelaySplitsGroup } else { Switch::BadDelaySplitsGroup })
        }
        Key::Sitemap => dialect.on(Switch::SitemapSplitsGroup),
        _ if line.value.starts_with(b":") => dialect.on(Switch::KeylessLineSplitsGroup),
        _ => dialect.on(Switch::UnknownRecordSplitsGroup) && is_record(line.value, dialect),
    }
}
