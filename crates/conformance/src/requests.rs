//! Requests made from other requests: as a parser is given them, or cut down to one question.

use crate::protocol::Request;
use crate::{About, Feature, Meta, Page, Query, Question};
use robots_reference::normalise_url;
use std::borrow::Cow;

impl About {
    /// `request` as this parser's documentation lets a caller ask it.
    pub fn given<'a>(&self, request: &'a Request<'_>) -> Request<'a> {
        match request {
            Request::Check(query) => Request::Check(self.given_query(query)),
            _ => request.borrowed(),
        }
    }

    /// `query`, with its URLs normalised if the parser leaves that to its caller.
    pub fn given_query<'a>(&self, query: &'a Query) -> Cow<'a, Query> {
        match self.has(Feature::CallerNormalises) {
            true => Cow::Owned(query.with_urls(query.urls.iter().map(|url| normalise_url(url)).collect())),
            false => Cow::Borrowed(query),
        }
    }
}

#[doc(hidden)]
impl Query {
    /// The same file and agent, with other URLs.
    pub fn with_urls(&self, urls: Vec<String>) -> Query {
        Query { robots: self.robots.clone(), agent: self.agent.clone(), urls }
    }
}

impl Page {
    /// Whether its HTML is just its META tags.
    pub(crate) fn is_plain(&self) -> bool {
        self.html == Meta::page(&self.meta)
    }
}

impl Request<'_> {
    /// The bytes that it asks about.
    pub fn size(&self) -> usize {
        match self {
            Request::Check(query) => query.robots.len() + query.urls.iter().map(String::len).sum::<usize>(),
            Request::Tags(page) => page.html.len() + page.headers.iter().map(String::len).sum::<usize>(),
            Request::Fetch(_) => 0,
        }
    }

    /// The same request, not copied.
    pub fn borrowed(&self) -> Request<'_> {
        match self {
            Request::Check(query) => Request::Check(Cow::Borrowed(query)),
            Request::Tags(page) => Request::Tags(Cow::Borrowed(page)),
            Request::Fetch(fetch) => Request::Fetch(Cow::Borrowed(fetch)),
        }
    }

    /// The same request, owning what it holds.
    pub fn into_owned(self) -> Request<'static> {
        match self {
            Request::Check(query) => Request::Check(Cow::Owned(query.into_owned())),
            Request::Tags(page) => Request::Tags(Cow::Owned(page.into_owned())),
            Request::Fetch(fetch) => Request::Fetch(Cow::Owned(fetch.into_owned())),
        }
    }

    /// The request with the URL of `question` alone, or with those before it too.
    pub fn narrowed(&self, question: Question, keeps_earlier_urls: bool) -> Request<'static> {
        let Request::Check(query) = self else { return self.clone().into_owned() };
        let last = if let Question::Url(index) = question { index } else { 0 };
        let urls = query.urls.get(if keeps_earlier_urls { 0 } else { last }..=last).unwrap_or_default();
        Request::Check(Cow::Owned(query.with_urls(urls.to_vec())))
    }
}
