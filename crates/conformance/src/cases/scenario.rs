//! The responses of a fetch case, where each is served, and what they mean for a URL. Serving them is
//! left to `http`.

use crate::notation::Text;
use crate::protocol::{ORIGIN, absolute};
use robots_reference::fetch::{Fetched, REDIRECTS_TO_FOLLOW};
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;
use std::ops::Not;

/// Where the file is.
pub const ROBOTS_PATH: &str = "/robots.txt";

/// One response of a fetching scenario.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Response {
    /// Its path, if not `/robots.txt` or whatever the redirect before it names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The name of its origin, if not the first. The server takes a free port in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub port: Option<u16>,
    /// The HTTP status; a connection that fails before it has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub status: Option<u16>,
    /// Where `Location` points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub redirect: Option<Redirect>,
    /// How `Location` is written, if not as an absolute URL.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    /// The body.
    #[serde(default)]
    pub body: Text,
    /// The media type, if not `text/plain`. `Some(None)` is no such header.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub content_type: Option<Option<String>>,
    /// Further header lines.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub headers: Vec<String>,
    /// Whether the names of headers are in lower case.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub lower_case: bool,
    /// How the end of the body is told, if not by Content-Length.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub framing: Option<Framing>,
    /// Whether the body is compressed for a client that accepts it.
    #[serde(default)]
    pub gzip: bool,
    /// Whether the server waits a moment before the response, and again within it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub slow: bool,
    /// Whether a client gets 403 unless its User-Agent header holds the product token.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub needs_token: bool,
    /// Whether a crawler that follows links starts at this page.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub start: bool,
    /// How the connection fails.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<NetworkFault>,
}

/// Tells `null` from a missing key.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

/// Where a redirect points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Redirect {
    /// To the next response, on the same host and port.
    SameAuthority,
    /// To the next response, on another port.
    OtherAuthority,
    /// Back to the first response.
    Start,
}

/// A way to write the target of a redirect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Location {
    /// `//host:port/a/b`
    NoScheme,
    /// `/a/b`
    Path,
    /// `b`, or `../a/b`
    Relative,
}

/// A way to tell the end of a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Framing {
    /// By chunks, which end in the middle of lines.
    Chunked,
    /// By closing the connection.
    Close,
}

/// How a connection fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NetworkFault {
    /// Nothing listens on the port.
    Refused,
    /// It is dropped with no response.
    Reset,
    /// It is silent for some seconds, and then dropped.
    Stall,
    /// It closes before the promised end of the body.
    CutShort,
}

/// Where a response is served.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    /// 0 for the first origin; otherwise a [`Response::port`], or a higher number if it has none.
    pub origin: u32,
    /// All that follows the origin in a URL.
    pub target: String,
}

impl Place {
    /// `target` on the first origin.
    pub fn at(target: &str) -> Place {
        Place { origin: 0, target: target.to_owned() }
    }

    /// The place of a case's URL, if it is under [`ORIGIN`] or differs from that only in its port.
    pub fn of(url: &str) -> Option<Place> {
        let url = absolute(url);
        let rest = url.strip_prefix(ORIGIN)?;
        let (port, target) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        let origin = if port.is_empty() { 0 } else { port.strip_prefix(':')?.parse::<u16>().ok()?.into() };
        Some(Place { origin, target: target.to_owned() })
    }
}

/// The target, after the name of its origin if that is not the first.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u16::try_from(self.origin) {
            Ok(0) => f.write_str(&self.target),
            Ok(port) => write!(f, ":{port}{}", self.target),
            Err(_) => write!(f, ":other{}", self.target),
        }
    }
}

impl fmt::Display for NetworkFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["connection refused", "connection reset", "no response, then a reset", "body cut short"][*self as usize])
    }
}

impl Response {
    /// Whether it redirects to the next response.
    pub fn leads_on(&self) -> bool {
        matches!(self.redirect, Some(Redirect::SameAuthority | Redirect::OtherAuthority))
    }

    /// Whether it leaves the file out of reach.
    pub fn is_failure(&self) -> bool {
        self.fault.is_some() || self.status >= Some(500)
    }
}

/// A response with those that its redirects lead to.
pub struct Chain<'a> {
    /// The responses, in order.
    pub responses: &'a [Response],
    /// The place of each.
    pub places: Vec<Place>,
}

impl<'a> Chain<'a> {
    /// The chains of a scenario.
    pub fn all(responses: &'a [Response]) -> Vec<Chain<'a>> {
        let mut indexes = 0..;
        let chain = |responses: &'a [Response]| {
            let mut places: Vec<Place> = Vec::new();
            for (step, (response, index)) in responses.iter().zip(&mut indexes).enumerate() {
                let (origin, target) = match places.last() {
                    None => (0, ROBOTS_PATH.to_owned()),
                    Some(last) => {
                        let stays = responses[step - 1].redirect == Some(Redirect::SameAuthority);
                        (if stays { last.origin } else { (1 << 16) + index }, format!("/moved/{index}{ROBOTS_PATH}"))
                    }
                };
                let (origin, target) =
                    (response.port.map_or(origin, u32::from), response.path.clone().unwrap_or(target));
                places.push(Place { origin, target });
            }
            Chain { responses, places }
        };
        responses.split_inclusive(|response| !response.leads_on()).map(chain).collect()
    }

    /// Whether it begins at a page, and not at a robots.txt.
    pub fn is_page(&self) -> bool {
        self.places[0].target != ROBOTS_PATH
    }
}

/// The responses that a client gets as it fetches the file that governs `url`.
pub fn governing<'a>(responses: &'a [Response], url: &str) -> &'a [Response] {
    let file = Place { target: ROBOTS_PATH.to_owned(), ..Place::of(url).unwrap_or(Place::at("")) };
    let from_file = |chain: Chain<'a>| Some(&chain.responses[chain.places.iter().position(|place| *place == file)?..]);
    Chain::all(responses).into_iter().find_map(from_file).unwrap_or_default()
}

/// The reference's verdict on `url`. An origin for which no file is given has an empty one.
pub fn scenario_allows(responses: &[Response], agent: &str, url: &str) -> bool {
    let Some((last, redirects)) = governing(responses, url).split_last() else { return true };
    let body = last.body.bytes();
    let fetched = match last.status {
        _ if redirects.len() > REDIRECTS_TO_FOLLOW || last.redirect.is_some() => Fetched::TooManyRedirects,
        Some(status) if last.fault.is_none() => Fetched::Response { status, body: &body },
        _ => Fetched::NetworkError,
    };
    fetched.policy().robots(agent).allows(url)
}

/// The rules of a scenario that its types cannot state.
pub(super) fn validate(responses: &[Response]) -> Result<(), String> {
    if responses.last().ok_or("no responses; add one under `fetch`")?.leads_on() || responses.len() > 50 {
        return Err("the last response has nothing to redirect to, and there may be 50 at most".into());
    }
    let chains = Chain::all(responses);
    let places: Vec<_> = chains.iter().flat_map(|chain| &chain.places).collect();
    for (index, (response, place)) in responses.iter().zip(&places).enumerate() {
        let is_line = |text: &String| !text.contains(char::is_control);
        let leaves = response.leads_on() && places[index + 1].origin != place.origin;
        let is_silent = response.fault.is_some_and(|fault| fault != NetworkFault::CutShort);
        let why = if places[..index].contains(place) {
            "its place is taken; have the response before it redirect, or give it a `path` or a `port` of its own"
        } else if !is_silent && !matches!(response.status, Some(100..=999)) {
            "it needs a `status` of three digits, or a `fault` of `reset`, `stall` or `refused`"
        } else if !place.target.starts_with('/')
            || place.target.contains("//")
            || !place.target.bytes().all(|byte| byte.is_ascii_graphic() && !b"#\\".contains(&byte))
        {
            "a `path` begins with `/`, is percent-encoded, and holds no `//`, `#` or backslash"
        } else if !response.content_type.iter().flatten().all(is_line) {
            "a `content_type` must be one line"
        } else if !response
            .headers
            .iter()
            .all(|header| is_line(header) && header.contains(':') && !header.contains('/'))
        {
            "each of `headers` is one line, as `Name: value`, and holds no `/`, as it could lead away from loopback"
        } else if response.leads_on() && leaves != (response.redirect == Some(Redirect::OtherAuthority)) {
            "its `redirect` does not fit the `port` of the next response"
        } else if leaves && matches!(response.location, Some(Location::Path | Location::Relative)) {
            "only an absolute `location` or `no-scheme` can lead to another authority"
        } else if response.fault == Some(NetworkFault::CutShort) && response.framing == Some(Framing::Close) {
            "with `framing: close`, no client can tell that a body is cut short"
        } else if response.fault == Some(NetworkFault::Refused)
            && places.iter().filter(|other| other.origin == place.origin).count() > 1
        {
            "a port that refuses connections can have no other response"
        } else {
            continue;
        };
        return Err(format!("response {}: {why}", index + 1));
    }
    Ok(())
}

/// Whether a check may ask about `url`.
pub(super) fn has_origin_of(responses: &[Response], url: &str) -> bool {
    let is_served =
        |origin| origin == 0 || responses.iter().any(|response| response.port.map(u32::from) == Some(origin));
    Place::of(url).is_some_and(|place| place.target.starts_with('/') && is_served(place.origin))
}
