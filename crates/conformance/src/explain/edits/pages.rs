//! Edits of a page's META tags and X-Robots-Tag headers.

use crate::Page;
use crate::oracle::plain_page;
use crate::shrink::DirectiveList;

pub fn write_plainly(page: &mut Page) {
    if !page.is_plain() {
        *page = plain_page(page);
    }
}

/// Leaves a page alone whose markup would be lost.
fn edit_lists(page: &mut Page, edit: impl FnOnce(&mut Vec<DirectiveList>, &str)) {
    let old = DirectiveList::of(page);
    let mut new = old.clone();
    edit(&mut new, &page.agent);
    if new != old && page.is_plain() {
        *page = DirectiveList::page(&new, &page.agent);
    }
}

fn edit_each(page: &mut Page, edit: impl Fn(&mut DirectiveList, &str)) {
    edit_lists(page, |lists, agent| lists.iter_mut().for_each(|list| edit(list, agent)));
}

fn applies(list: &DirectiveList, agent: &str) -> bool {
    [agent, "robots"].iter().any(|name| list.name.trim().eq_ignore_ascii_case(name))
}

pub fn lower(page: &mut Page) {
    page.agent.make_ascii_lowercase();
    edit_each(page, |list, _| {
        list.name.make_ascii_lowercase();
        // A date keeps its capitals.
        list.items.iter_mut().filter(|item| !item.contains(':')).for_each(|item| item.make_ascii_lowercase());
    });
}

pub fn trim(page: &mut Page) {
    edit_each(page, |list, _| {
        list.items.iter_mut().chain([&mut list.name]).for_each(|text| *text = text.trim().into())
    });
}

pub fn drop_other_crawlers(page: &mut Page) {
    edit_lists(page, |lists, agent| lists.retain(|list| applies(list, agent)));
}

pub fn address_everyone(page: &mut Page) {
    edit_each(page, |list, agent| {
        if list.name.eq_ignore_ascii_case(agent) {
            list.name = "robots".into();
        }
    });
}

pub fn address_the_crawler(page: &mut Page) {
    edit_each(page, |list, agent| {
        if list.name == "robots" {
            list.name = agent.into();
        }
    });
}

pub fn move_into_tags(page: &mut Page) {
    edit_each(page, |list, _| list.is_header = false);
}

pub fn merge(page: &mut Page) {
    edit_lists(page, |lists, agent| {
        lists.dedup_by(|next, first| {
            let joins = applies(next, agent) && applies(first, agent);
            first.items.extend(next.items.iter().filter(|_| joins).cloned());
            joins
        });
    });
}

pub fn keep_last_directive(page: &mut Page) {
    edit_each(page, |list, _| drop(list.items.drain(..list.items.len() - 1)));
}

pub fn keep_first_directive(page: &mut Page) {
    edit_each(page, |list, _| list.items.truncate(1));
}
