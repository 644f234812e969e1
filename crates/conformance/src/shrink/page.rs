//! Shrinks a page. It only drops and swaps whole directives, so what is left is still documented.

use super::Holds;
use crate::protocol::Request;
use crate::units::is_token;
use crate::{Meta, Page};
use std::borrow::Cow;

/// Directives whose meaning the search engines document, from the plainest.
pub const DIRECTIVES: &[&str] = &[
    "nofollow",
    "noindex",
    "none",
    "noarchive",
    "nosnippet",
    "noimageindex",
    "notranslate",
    "max-snippet:20",
    "max-snippet: 5",
    "max-image-preview:none",
    "max-image-preview:standard",
    "max-video-preview:3",
    "unavailable_after: 2037-01-31T12:00:00Z",
    "unknownword",
];

/// One META tag or header line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DirectiveList {
    /// Whether it is a header line.
    pub is_header: bool,
    /// `robots`, or a crawler's name.
    pub name: String,
    /// What stands between its commas.
    pub items: Vec<String>,
}

impl DirectiveList {
    /// The page that holds `lists` and nothing else.
    pub fn page(lists: &[DirectiveList], agent: &str) -> Page {
        let mut page = Page { agent: agent.into(), ..Page::default() };
        for DirectiveList { is_header, name, items } in lists {
            match (is_header, items.join(",")) {
                (false, content) => page.meta.push(Meta { name: name.clone(), content }),
                (true, content) if name.eq_ignore_ascii_case("robots") => page.headers.push(content),
                (true, content) => page.headers.push(format!("{name}: {content}")),
            }
        }
        Page { html: Meta::page(&page.meta), ..page }
    }

    pub(crate) fn of(page: &Page) -> Vec<DirectiveList> {
        let list = |is_header, name: &str, content: &str| DirectiveList {
            is_header,
            name: name.into(),
            items: content.split(',').map(Into::into).collect(),
        };
        let takes_value =
            |name: &str| DIRECTIVES.iter().any(|known| known.starts_with(&format!("{}:", name.to_lowercase())));
        let header = |line: &String| match line.split_once(": ") {
            Some((name, content)) if is_token(name.as_bytes()) && !takes_value(name) => list(true, name, content),
            _ => list(true, "robots", line),
        };
        page.meta
            .iter()
            .map(|tag| list(false, &tag.name, &tag.content))
            .chain(page.headers.iter().map(header))
            .collect()
    }

    /// Each list that is one step plainer.
    fn plainer(&self) -> Vec<DirectiveList> {
        let mut lists = vec![
            DirectiveList { is_header: false, ..self.clone() },
            DirectiveList { name: "robots".into(), ..self.clone() },
            DirectiveList { name: self.name.to_lowercase(), ..self.clone() },
        ];
        for (at, item) in self.items.iter().enumerate() {
            let with = |middle: &[&str]| {
                let mut list = self.clone();
                list.items.splice(at..=at, middle.iter().map(ToString::to_string));
                list
            };
            lists.extend((self.items.len() > 1).then(|| with(&[])));
            lists.extend([with(&[item.trim()]), with(&[&item.to_lowercase()])]);
            for earlier in DIRECTIVES.iter().take_while(|earlier| !earlier.eq_ignore_ascii_case(item.trim())) {
                let is_upper_case = *item == item.to_uppercase();
                let earlier = if is_upper_case { earlier.to_uppercase() } else { earlier.to_string() };
                lists.push(with(&[&item.replace(item.trim(), &earlier)]));
            }
        }
        lists.retain(|list| list != self);
        lists
    }
}

pub(super) fn shrink(page: &Page, holds: Holds<'_>) -> Option<()> {
    let mut best = DirectiveList::of(page);
    'again: loop {
        for place in 0..best.len() {
            for plainer in [None].into_iter().chain(best[place].plainer().into_iter().map(Some)) {
                let mut candidate = best.clone();
                candidate.splice(place..=place, plainer);
                if holds(&Request::Tags(Cow::Owned(DirectiveList::page(&candidate, &page.agent))))? {
                    best = candidate;
                    continue 'again;
                }
            }
        }
        return Some(());
    }
}
