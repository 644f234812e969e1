//! Takes the body out of a recorded HTTP response.

use flate2::read::{GzDecoder, ZlibDecoder};
use std::io::Read;

pub(crate) enum Body {
    Whole(Vec<u8>),
    NotOk,
    TooLarge,
    Damaged,
}

/// The body of a 200 response, as the crawler's parser would have seen it.
pub(crate) fn body(message: &[u8], is_truncated: bool, limit: usize) -> Body {
    let mut headers = [httparse::EMPTY_HEADER; 256];
    let mut response = httparse::Response::new(&mut headers);
    let mut config = httparse::ParserConfig::default();
    config
        .ignore_invalid_headers_in_responses(true)
        .allow_obsolete_multiline_headers_in_responses(true)
        .allow_multiple_spaces_in_response_status_delimiters(true);
    // Crawlers record newer protocols under their own version, with the same text after it.
    let version = message.iter().position(|&byte| byte == b' ').filter(|_| message.starts_with(b"HTTP/")).unwrap_or(0);
    let message = [b"HTTP/1.1", &message[version..]].concat();
    let Ok(httparse::Status::Complete(start)) = config.parse_response(&mut response, &message) else {
        return Body::Damaged;
    };
    if response.code != Some(200) {
        return Body::NotOk;
    }
    let header = |name: &str| {
        response
            .headers
            .iter()
            .find(|header| header.name.eq_ignore_ascii_case(name))
            .map(|header| header.value.trim_ascii().to_ascii_lowercase())
    };
    let mut reader: Box<dyn Read> = Box::new(&message[start..]);
    if header("Transfer-Encoding").is_some_and(|coding| coding == b"chunked") {
        reader = Box::new(chunked_transfer::Decoder::new(reader));
    }
    reader = match header("Content-Encoding").as_deref() {
        Some(b"gzip" | b"x-gzip") => Box::new(GzDecoder::new(reader)),
        Some(b"deflate") => Box::new(ZlibDecoder::new(reader)),
        Some(b"br" | b"zstd" | b"compress") => return Body::Damaged,
        _ => reader,
    };
    let mut body = Vec::new();
    match reader.take(limit as u64 + 1).read_to_end(&mut body) {
        Err(_) if !is_truncated => Body::Damaged,
        _ if body.len() > limit => Body::TooLarge,
        _ => Body::Whole(body),
    }
}
