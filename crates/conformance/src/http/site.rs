//! What one server serves.

use crate::cases::{Chain, Place, ROBOTS_PATH, Redirect, Response};
use crate::notation::Text;
use robots_reference::{Key, read_lines};

/// In a body, this stands for the origin that serves it, which is not known until the server starts.
pub const OWN_ORIGIN: &str = "http://own-origin.invalid";

/// Responses by place, so that a client that retries gets the same answer. Any other path is a small
/// page, and any other `/robots.txt` is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Site {
    /// The responses.
    pub stops: Vec<Stop>,
}

/// A response and where it is served.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stop {
    /// Where it is.
    pub place: Place,
    /// All but its body.
    pub response: Response,
    /// Its body.
    pub body: Vec<u8>,
    /// Where it redirects to.
    pub next: Option<Place>,
}

impl Site {
    /// The responses of a fetch case.
    pub fn of(responses: &[Response]) -> Site {
        let places: Vec<_> = Chain::all(responses).into_iter().flat_map(|chain| chain.places).collect();
        let stop = |(index, response): (usize, &Response)| Stop {
            place: places[index].clone(),
            response: Response { body: Text::default(), ..response.clone() },
            body: response.body.bytes(),
            next: response
                .redirect
                .map(|redirect| places[if redirect == Redirect::Start { 0 } else { index + 1 }].clone()),
        };
        Site { stops: responses.iter().enumerate().map(stop).collect() }
    }

    /// A site with this robots.txt.
    pub fn with_file(robots: Vec<u8>) -> Site {
        Site { stops: vec![Stop::file(robots)] }
    }
}

impl Stop {
    /// A robots.txt on the first origin.
    pub fn file(body: Vec<u8>) -> Stop {
        let response = Response { status: Some(200), ..Response::default() };
        Stop { place: Place::at(ROBOTS_PATH), response, body, next: None }
    }

    /// An HTML page on the first origin.
    pub fn page(path: &str, headers: Vec<String>, body: Vec<u8>) -> Stop {
        let content_type = Some(Some("text/html; charset=utf-8".into()));
        let response = Response { status: Some(200), content_type, headers, ..Response::default() };
        Stop { place: Place::at(path), response, body, next: None }
    }
}

/// The file with zeros for the digits of each Crawl-delay, so that a polite client has nothing to wait
/// for. The lines keep their shape and length, and so do all verdicts.
pub fn without_delays(robots: &[u8]) -> Vec<u8> {
    let mut served = robots.to_vec();
    for line in read_lines(robots).filter(|line| line.key == Key::CrawlDelay && !line.value.is_empty()) {
        let start = line.value.as_ptr() as usize - robots.as_ptr() as usize;
        served[start..][..line.value.len()]
            .iter_mut()
            .filter(|byte| byte.is_ascii_digit())
            .for_each(|digit| *digit = b'0');
    }
    served
}
