//! An input taken apart, so that one part can change at a time.

use crate::Query;
use crate::protocol::{ORIGIN, absolute};
use crate::units::key_name;
use robots_reference::{Key, read_lines};
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub(crate) struct Draft {
    pub bom: bool,
    pub lines: Vec<Rc<Piece>>,
    pub agent: Vec<u8>,
    pub earlier: Vec<String>,
    pub origin: String,
    pub path: Vec<u8>,
}

/// One line.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub key: Key,
    /// The key, the colon and the white space around them.
    pub head: Vec<u8>,
    /// For [`Key::Other`], the whole line.
    pub value: Vec<u8>,
    /// White space and a comment.
    pub tail: Vec<u8>,
    pub end: Vec<u8>,
}

impl Piece {
    pub fn plain(key: Key, value: &[u8]) -> Piece {
        let head = match (key, value) {
            (Key::Other, _) => String::new(),
            (_, []) => format!("{}:", key_name(key)),
            _ => format!("{}: ", key_name(key)),
        };
        Piece { key, head: head.into(), value: value.into(), tail: Vec::new(), end: b"\n".into() }
    }

    pub fn is_rule(&self) -> bool {
        matches!(self.key, Key::Allow | Key::Disallow)
    }

    pub fn parts(&self) -> [&[u8]; 4] {
        [&self.head, &self.value, &self.tail, &self.end]
    }

    pub fn size(&self) -> usize {
        self.parts().iter().map(|part| part.len()).sum()
    }
}

impl Draft {
    pub fn new(query: &Query) -> Draft {
        let file = &query.robots;
        let offset = |part: &[u8]| part.as_ptr().addr() - file.as_ptr().addr();
        let read: Vec<_> = read_lines(file).collect();
        let line = |(index, line): (usize, &robots_reference::Line<'_>)| {
            let value = if line.key == Key::Other { line.whole } else { line.value };
            let (start, end) = (offset(line.whole), offset(line.whole) + line.whole.len());
            let next = read.get(index + 1).map_or(file.len(), |next| offset(next.whole));
            let (head, tail) = (&file[start..offset(value)], &file[offset(value) + value.len()..end]);
            Rc::new(Piece {
                key: line.key,
                head: head.into(),
                value: value.into(),
                tail: tail.into(),
                end: file[end..next].into(),
            })
        };
        let mut earlier = query.urls.clone();
        let url = earlier.pop().unwrap_or_else(|| absolute("/"));
        let authority = url.find("://").map_or(0, |at| at + 3);
        let (origin, path) =
            url.split_at(url[authority..].find(['/', '?', '#']).map_or(url.len(), |at| authority + at));
        Draft {
            bom: file.starts_with("\u{FEFF}".as_bytes()),
            lines: read.iter().enumerate().map(line).collect(),
            agent: query.agent.clone().into(),
            earlier,
            origin: if origin.is_empty() { ORIGIN } else { origin }.to_owned(),
            path: path.into(),
        }
    }

    pub fn query(&self) -> Query {
        let mut robots = if self.bom { "\u{FEFF}".into() } else { Vec::new() };
        self.lines.iter().flat_map(|line| line.parts()).for_each(|part| robots.extend_from_slice(part));
        let agent = if self.agent.is_empty() { "a".into() } else { String::from_utf8_lossy(&self.agent).into() };
        Query { robots, agent, urls: self.earlier.iter().cloned().chain([self.url()]).collect() }
    }

    pub fn url(&self) -> String {
        // An edit must not turn the path into part of the host.
        let slash = if matches!(self.path[..], [] | [b'/' | b'?' | b'#', ..]) { "" } else { "/" };
        format!("{}{slash}{}", self.origin, String::from_utf8_lossy(&self.path))
    }

    pub fn edit_lines(&mut self, is_chosen: impl Fn(&Piece) -> bool, mut edit: impl FnMut(&mut Piece)) {
        self.lines.iter_mut().filter(|line| is_chosen(line)).for_each(|line| edit(Rc::make_mut(line)));
    }
}
