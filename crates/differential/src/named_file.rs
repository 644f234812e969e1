//! A real robots.txt, and what is asked of it.

use crate::generate::Input;
use bstr::ByteSlice;
use robots_conformance::judge::is_unsafe;
use robots_reference::escaped_octet;
use serde::{Deserialize, Serialize};

/// A real robots.txt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NamedFile {
    /// Its path or URL.
    pub name: String,
    /// Its bytes.
    #[serde(with = "robots_conformance::protocol::base64_bytes")]
    pub bytes: Vec<u8>,
    /// The agents to ask for. Without any, they are derived from the file.
    pub agents: Vec<String>,
    /// The absolute URLs to ask. Without any, they are derived from the file.
    pub urls: Vec<String>,
}

impl NamedFile {
    /// What is asked of it: for each agent in turn, the URLs in their order.
    pub fn input(&self) -> Input {
        Input::of_file_with(&self.bytes, &self.agents, &self.urls)
    }

    /// Whether a derived `url` is spelt as neither this file nor a crawler would spell it. A crawler cuts
    /// the fragment, and escapes in upper case what no URI may hold.
    pub fn is_unusual(&self, url: &str) -> bool {
        let is_unusual_escape = |(at, _): (usize, &str)| {
            let escape = &url.as_bytes()[at..url.len().min(at + 3)];
            let is_needed = |octet: u8| !octet.is_ascii() || is_unsafe(octet) && !octet.is_ascii_control();
            let is_by_crawler = escaped_octet(escape).is_some_and(is_needed) && escape == escape.to_ascii_uppercase();
            !is_by_crawler && !self.bytes.contains_str(escape)
        };
        self.urls.is_empty()
            && (!url.is_ascii()
                || url.contains(['#', '*'])
                || url.ends_with('$')
                || url.match_indices('%').any(is_unusual_escape))
    }
}

#[cfg(test)]
mod tests {
    use super::NamedFile;

    #[test]
    fn a_spelling_is_usual_if_the_site_or_a_crawler_would_write_it() {
        let file = NamedFile { bytes: "Disallow: /%7ejoe\nDisallow: /é\n".into(), ..NamedFile::default() };
        for usual in ["/user?a=b&c[]=1", "/%7ejoe", "/~joe", "/%C3%A9", "/a%20b"] {
            assert!(!file.is_unusual(usual), "{usual}");
        }
        for unusual in ["/u%73er", "/%c3%a9", "/é", "/a#b", "/a%0A", "/a%2Fb", "/a*", "/a$"] {
            assert!(file.is_unusual(unusual), "{unusual}");
        }
        assert!(!NamedFile { urls: vec!["/u%73er".into()], ..file }.is_unusual("/u%73er"));
    }
}
