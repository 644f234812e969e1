//! A case's input in a few lines of the byte notation.

use super::{CaseInput, Framing, Location, Redirect, Response};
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
        response.port.map(|port| format!("port {port}")),
        response
            .path
            .as_ref()
            .map(|path| format!("{}{}", if response.start { "start page " } else { "" }, brief(path, 80))),
        response.status.map(|status| format!("HTTP {status}")),
        response.redirect.map(|redirect| match redirect {
            Redirect::SameAuthority => "to another path".into(),
            Redirect::OtherAuthority => "to another authority".into(),
            Redirect::Start => "back to the start".into(),
        }),
        response.location.map(|location| match location {
            Location::NoScheme => "Location without a scheme".into(),
            Location::Path => "Location as a path".into(),
            Location::Relative => "Location as a relative path".into(),
        }),
        response.content_type.as_ref().map(|kind| brief(kind.as_deref().unwrap_or("no Content-Type"), 80)),
        Some(brief(&response.headers.join(", "), 200)).filter(|headers| !headers.is_empty()),
        response.lower_case.then(|| "header names in lower case".into()),
        response
            .framing
            .map(|framing| if framing == Framing::Chunked { "chunked" } else { "no Content-Length" }.into()),
        response.gzip.then(|| "gzip".into()),
        response.slow.then(|| "slow".into()),
        response.needs_token.then(|| "403 unless User-Agent holds the token".into()),
        response.fault.map(|fault| fault.to_string()),
        Some(response.body.one_line()).filter(|body| !body.is_empty()).map(|body| format!("body {body}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
