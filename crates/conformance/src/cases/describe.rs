//! A case's input in a few lines of the byte notation.

use super::{CaseInput, NetworkFault, Redirect, Response};
use crate::Meta;
use crate::notation::{brief, encode};

impl CaseInput {
    /// The file on one line, or a line for each header, tag or response.
    pub fn describe(&self) -> Vec<String> {
        match self {
            CaseInput::Robots(robots) => vec![robots.one_line()],
            CaseInput::Page(page) => {
                describe_tags(&page.headers, &page.meta).chain(page.html.as_ref().map(|html| html.one_line())).collect()
            }
            CaseInput::Fetch(responses) => responses.iter().map(describe_response).collect(),
        }
    }
}

pub(crate) fn describe_tags<'a>(headers: &'a [String], tags: &'a [Meta]) -> impl Iterator<Item = String> + 'a {
    let tag = |tag: &Meta| encode(format!("<meta name=\"{}\" content=\"{}\">", tag.name, tag.content).as_bytes());
    headers.iter().map(|header| format!("X-Robots-Tag: {}", encode(header.as_bytes()))).chain(tags.iter().map(tag))
}

fn describe_response(response: &Response) -> String {
    let parts = [
        response.status.map(|status| format!("HTTP {status}")),
        response.redirect.map(|redirect| match redirect {
            Redirect::SameAuthority => "to another path".into(),
            Redirect::OtherAuthority => "to another authority".into(),
            Redirect::Start => "back to the start".into(),
        }),
        response.content_type.as_ref().map(|kind| brief(kind, 80)),
        response.gzip.then(|| "gzip".into()),
        response
            .fault
            .map(|fault| if fault == NetworkFault::Reset { "connection reset" } else { "body cut short" }.into()),
        Some(response.body.one_line()).filter(|body| !body.is_empty()).map(|body| format!("body {body}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
