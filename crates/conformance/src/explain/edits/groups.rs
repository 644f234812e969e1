//! Edits of product tokens and of groups.

use crate::Query;
use crate::oracle::matching_rules;
use crate::protocol::DEFAULT_AGENT;
use crate::shrink::{Draft, Piece};
use bstr::ByteSlice;
use robots_reference::{Key, Robots};
use std::rc::Rc;

const MOST_RULES_ALONE: usize = 6;

type Group = Vec<Rc<Piece>>;

fn is_agent(line: &Piece) -> bool {
    line.key == Key::UserAgent
}

fn is_star(line: &Piece) -> bool {
    is_agent(line) && line.value == b"*"
}

fn is_named(line: &Piece) -> bool {
    is_agent(line) && !is_star(line)
}

fn token(value: &[u8]) -> &[u8] {
    &value[..value.find_byteset("/ \t").unwrap_or(value.len())]
}

fn names(line: &Piece, agent: &[u8]) -> bool {
    is_agent(line) && token(&line.value).eq_ignore_ascii_case(agent)
}

/// Has `edit` change the groups, given the test for a line by which one applies. What stands before the
/// first group stays.
fn edit_groups(draft: &mut Draft, edit: impl FnOnce(&mut Vec<Group>, &dyn Fn(&Rc<Piece>) -> bool)) {
    let first = draft.lines.iter().position(|line| is_agent(line)).unwrap_or(draft.lines.len());
    let has_own = draft.lines.iter().any(|line| names(line, &draft.agent));
    let (mut groups, mut is_open) = (Vec::<Group>::new(), false);
    for line in draft.lines.split_off(first) {
        groups.extend((is_agent(&line) && !is_open).then(Vec::new));
        is_open = is_agent(&line) || is_open && !line.is_rule();
        groups.last_mut().into_iter().for_each(|group| group.push(Rc::clone(&line)));
    }
    edit(&mut groups, &|line| if has_own { names(line, &draft.agent) } else { is_star(line) });
    draft.lines.extend(groups.concat());
}

pub fn drop_groupless_rules(draft: &mut Draft) {
    let mut is_in_group = false;
    draft.lines.retain(|line| {
        is_in_group |= is_agent(line);
        is_in_group || !line.is_rule()
    });
}

pub fn cut_to_tokens(draft: &mut Draft) {
    draft.edit_lines(is_agent, |line| line.value = token(&line.value).into());
}

pub fn lower_tokens(draft: &mut Draft) {
    draft.agent.make_ascii_lowercase();
    draft.edit_lines(is_agent, |line| line.value.make_ascii_lowercase());
}

pub fn spell_tokens_in_letters(draft: &mut Draft) {
    let respell = |value: &mut Vec<u8>| {
        let length = token(value).len();
        value[..length]
            .iter_mut()
            .filter(|byte| !byte.is_ascii_alphabetic())
            .for_each(|byte| *byte = b'a' + *byte % 26);
    };
    respell(&mut draft.agent);
    draft.edit_lines(is_named, |line| respell(&mut line.value));
}

pub fn rename_other_agents(draft: &mut Draft) {
    let agent = draft.agent.to_ascii_lowercase();
    let unlike = (b'a'..=b'z').rev().find(|letter| !agent.contains(letter)).unwrap_or(b'z');
    let resembles = |line: &Piece| line.value.iter().any(|byte| agent.contains(&byte.to_ascii_lowercase()));
    draft
        .edit_lines(|line| is_named(line) && !names(line, &agent) && resembles(line), |line| line.value = vec![unlike]);
}

pub fn address_everyone(draft: &mut Draft) {
    let agent = draft.agent.clone();
    draft.edit_lines(|line| names(line, &agent), |line| line.value = b"*".into());
}

pub fn fill_last_group(draft: &mut Draft) {
    edit_groups(draft, |groups, _| {
        let ruleless = groups.last_mut().filter(|group| !group.iter().any(|line| line.is_rule()));
        ruleless.into_iter().for_each(|group| group.push(Piece::plain(Key::Disallow, b"/z").into()));
    });
}

pub fn keep_one_agent_each(draft: &mut Draft) {
    edit_groups(draft, |groups, applies| {
        for group in groups {
            let kept = Rc::clone(group.iter().find(|line| applies(line)).unwrap_or(&group[0]));
            group.retain(|line| !is_agent(line) || Rc::ptr_eq(line, &kept));
        }
    });
}

pub fn merge_own_groups(draft: &mut Draft) {
    edit_groups(draft, |groups, applies| {
        let own: Vec<_> = (0..groups.len()).filter(|&at| groups[at].iter().any(applies)).collect();
        for &later in own.iter().skip(1) {
            let lines = std::mem::take(&mut groups[later]);
            groups[own[0]].extend(lines.into_iter().filter(|line| !is_agent(line)));
        }
    });
}

pub fn drop_star_groups(draft: &mut Draft) {
    edit_groups(draft, |groups, applies| {
        groups.retain(|group| group.iter().any(applies) || !group.iter().any(|line| is_star(line)));
    });
}

pub fn drop_other_groups(draft: &mut Draft) {
    edit_groups(draft, |groups, applies| {
        groups.retain(|group| group.iter().any(|line| applies(line) || is_star(line)))
    });
}

fn in_one_group(query: &Query, rules: &[(bool, &[u8])]) -> Query {
    let rule =
        |&(allows, pattern): &(bool, &[u8])| Piece::plain(if allows { Key::Allow } else { Key::Disallow }, pattern);
    let lines = [Piece::plain(Key::UserAgent, b"*")].into_iter().chain(rules.iter().map(rule));
    let robots = lines.flat_map(|line| line.parts().concat()).collect();
    Query { robots, agent: DEFAULT_AGENT.into(), urls: query.urls.clone() }
}

/// One plain group with only the longest matching rule of each verdict.
pub fn condensed(query: &Query) -> Query {
    let robots = Robots::parse(&query.robots, &query.agent);
    let matching = matching_rules(robots.rules(), query.urls.last().map_or("/", String::as_str));
    let longest =
        |verdict| matching.iter().filter(|(allows, _)| *allows == verdict).max_by_key(|(_, pattern)| pattern.len());
    in_one_group(query, &[false, true].into_iter().filter_map(longest).copied().collect::<Vec<_>>())
}

/// Each pattern as the only Disallow of a file. A fault of matching shows there without its rivals.
pub fn rules_alone(query: &Query) -> Vec<Query> {
    let robots = Robots::parse(&query.robots, &query.agent);
    let rules = robots.rules().filter(|(_, pattern)| !pattern.is_empty()).take(MOST_RULES_ALONE);
    rules.map(|(_, pattern)| in_one_group(query, &[(false, pattern)])).collect()
}
