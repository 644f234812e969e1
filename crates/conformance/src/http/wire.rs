//! Requests and responses as bytes. Responses are written out here, since some must break HTTP in ways
//! that no server library allows.

use super::Stop;
use crate::cases::{Framing, Location, NetworkFault, Place};
use bstr::ByteSlice;
use flate2::{Compression, write::GzEncoder};
use std::io::{self, Read, Write};
use std::net::TcpStream;

const MAX_REQUEST_BYTES: usize = 1 << 20;
/// Short and odd, so that chunks end within keys and values.
const CHUNK_BYTES: usize = 7;

/// The head of a request.
pub(super) struct Head {
    pub method: String,
    pub target: String,
    headers: String,
}

impl Head {
    /// Leaves the last byte unread: closing with input unread is what sends a reset. It is lenient,
    /// as a request counts whether or not it is well-formed.
    pub fn read(mut stream: &TcpStream) -> io::Result<Head> {
        let (mut head, mut buffer) = (Vec::new(), [0; 4096]);
        loop {
            let (known, length) = (head.len(), stream.peek(&mut buffer)?);
            if length == 0 || known > MAX_REQUEST_BYTES {
                return Err(io::ErrorKind::InvalidData.into());
            }
            head.extend_from_slice(&buffer[..length]);
            let is_whole = ["\n\r\n", "\n\n"].iter().any(|end| head[known.saturating_sub(2)..].contains_str(end));
            stream.read_exact(&mut buffer[..length - usize::from(is_whole)])?;
            if is_whole {
                break;
            }
        }
        let head = head.to_str_lossy();
        let (line, headers) = head.split_once('\n').unwrap_or_default();
        let (method, rest) = line.split_once(' ').unwrap_or_default();
        let target = rest.rsplit_once(" HTTP/").map_or(rest, |(target, _)| target);
        // The form that is meant for proxies.
        let path = target.strip_prefix("http://").and_then(|url| Some(&url[url.find('/')?..]));
        Ok(Head { method: method.into(), target: path.unwrap_or(target).into(), headers: headers.into() })
    }

    /// The value of the first header with this name, or nothing.
    pub fn header(&self, name: &str) -> &str {
        let mut headers = self.headers.lines().filter_map(|line| line.split_once(':'));
        headers.find(|(other, _)| other.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value.trim())
    }
}

/// The `Location` that leads from `from` to `to`, which is served by `authority`.
pub(super) fn location(spelling: Option<Location>, from: &Place, to: &Place, authority: &str) -> String {
    match spelling {
        None => format!("http://{authority}{}", to.target),
        Some(Location::NoScheme) => format!("//{authority}{}", to.target),
        Some(Location::Path) => to.target.clone(),
        Some(Location::Relative) => {
            let path = from.target.split('?').next().unwrap_or_default();
            let folder = &path[..=path.rfind('/').unwrap_or(0)];
            match to.target.strip_prefix(folder) {
                // A name such as `a:b` would read as a scheme.
                Some(name) if name.starts_with(char::is_alphanumeric) && !name.contains(':') => name.to_owned(),
                _ => format!("./{}{}", "../".repeat(folder.matches('/').count() - 1), &to.target[1..]),
            }
        }
    }
}

/// The head and the body of the response to `request`.
pub(super) fn message(
    stop: &Stop,
    mut body: Vec<u8>,
    location: Option<String>,
    request: &Head,
) -> io::Result<[Vec<u8>; 2]> {
    let response = &stop.response;
    let content_type = response.content_type.clone().unwrap_or_else(|| Some("text/plain".into()));
    let mut headers = vec!["Connection: close".to_owned()];
    headers.extend(content_type.map(|kind| format!("Content-Type: {kind}")));
    headers.extend(location.map(|location| format!("Location: {location}")));
    headers.extend(response.headers.iter().cloned());
    if response.gzip && request.header("accept-encoding").contains("gzip") {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&body)?;
        body = encoder.finish()?;
        headers.push("Content-Encoding: gzip".into());
    }
    let is_cut = response.fault == Some(NetworkFault::CutShort);
    match response.framing {
        None => headers.push(format!("Content-Length: {}", body.len() + if is_cut { 100 } else { 0 })),
        Some(Framing::Close) => {}
        Some(Framing::Chunked) => {
            headers.push("Transfer-Encoding: chunked".into());
            let chunks = body.chunks(CHUNK_BYTES).chain((!is_cut).then_some(&[][..]));
            body = chunks
                .flat_map(|chunk| [format!("{:x}\r\n", chunk.len()).as_bytes(), chunk, b"\r\n"].concat())
                .collect();
        }
    }
    let mut head = format!("HTTP/1.1 {} Scenario\r\n", response.status.unwrap_or(200));
    for mut header in headers {
        let name = if response.lower_case { header.find(':').unwrap_or(0) } else { 0 };
        header[..name].make_ascii_lowercase();
        head += &(header + "\r\n");
    }
    Ok([(head + "\r\n").into_bytes(), if request.method == "HEAD" { Vec::new() } else { body }])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relative_location_is_relative_to_the_folder_of_the_request() {
        let relative = |from, to| location(Some(Location::Relative), &Place::at(from), &Place::at(to), "");
        assert_eq!(relative("/robots.txt", "/a/r.txt"), "a/r.txt");
        assert_eq!(relative("/a/r.txt?x=/y", "/a/s.txt"), "s.txt");
        assert_eq!(relative("/a/b/r.txt", "/c/s.txt"), "./../../c/s.txt");
        assert_eq!(relative("/robots.txt", "/http:elsewhere"), "./http:elsewhere");
    }
}
