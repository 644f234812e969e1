//! Writes a fault's example as a program that calls the parser's own API.

use super::syntax::Syntax;
use minijinja::{Environment, UndefinedBehavior, context};
use robots_conformance::fault::Sample;
use robots_conformance::judge::wrong_directive;
use robots_conformance::notation::Text;
use robots_conformance::protocol::{absolute, relative};
use robots_conformance::{About, Answer, Error, Result, path_and_query};
use serde::Deserialize;

/// How one parser is called, as minijinja templates.
///
/// Their values are expressions of the language: the file or page as `bytes`, `text` and `text_without_bom`;
/// `agent`; the URL as `url`, `ascii_url` and `path`; `robots_url`; the `sitemap` that is asked about; and a
/// page's `headers` and `tags`. The plain values are `parser`, `directive`, `size` and `has_cr`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calls {
    /// The names of the parsers that are called so.
    pub parsers: Vec<String>,
    language: Syntax,
    parse: Option<String>,
    /// It sets `site` to the program's first argument.
    fetch: Option<String>,
    page: Option<String>,
    allowed: Option<String>,
    /// Where it differs from `allowed`.
    allowed_after_fetch: Option<String>,
    delay: Option<String>,
    /// The requests and the seconds.
    rate: Option<String>,
    /// Whether `sitemap` is listed.
    listed: Option<String>,
    /// Whether `directive` is in force.
    applies: Option<String>,
    /// What the parser returns for a rejection, if it raises no error.
    rejects_with: Option<String>,
}

pub(super) struct Snippet {
    pub language: &'static str,
    pub code: String,
    pub ending: Ending,
}

/// What a snippet does while the fault is there.
pub(super) enum Ending {
    Prints(String),
    /// It dies, with these words in the error if any are the same on every machine.
    Fails(Option<String>),
}

/// The one value on which the parser is wrong. Of a list, that is whether it holds one item.
struct Point<'a> {
    name: &'static str,
    template: &'a Option<String>,
    item: String,
    right: String,
    got: String,
}

impl Calls {
    pub(super) fn snippet(&self, sample: &Sample, about: &About) -> Result<Snippet> {
        let (syntax, point) = (self.language, self.point(sample, about));
        let render = |template, sample: &Sample, url: &str| self.render(template, sample, url, &point.item, about);
        let ask = |template, sample: &Sample, url: &str| -> Result<String> {
            Ok(syntax.statement(&render(template, sample, url)?))
        };
        let set_up = |sample: &Sample, asked: &[String]| -> Result<(String, Vec<String>)> {
            let code = render(self.setup(sample), sample, &last_url(sample))?;
            let (imports, statements) = code.split_once("\n\n").unwrap_or(("", &code));
            let asked = asked.iter().map(|url| ask(self.verdict(sample), sample, url));
            Ok((imports.into(), [Ok(statements.into())].into_iter().chain(asked).collect::<Result<_>>()?))
        };

        let mut lines = Vec::new();
        for query in &sample.earlier {
            let earlier = Sample::new(&query.request(), Answer::Allow, Answer::Allow);
            lines.push(syntax.scope(&set_up(&earlier, &query.urls)?.1.join("\n")));
        }
        let (urls, url) = (&sample.query.urls, last_url(sample));
        let (imports, statements) = set_up(sample, &urls[..urls.len().saturating_sub(1)])?;
        lines.extend(statements);
        for template in self.suspects(sample).filter(|template| *template != point.template) {
            lines.push(ask(template, sample, &url)?);
        }
        let question = render(point.template, sample, &url)?;
        let (statements, expression) = question.rsplit_once('\n').unwrap_or(("", &question));
        let label = if sample.page.is_some() { &point.item } else { point.name };
        lines.extend(statements.lines().map(str::to_owned));
        lines.push(syntax.report(point.name, expression, label, &point.right));

        let prints = |got: &str| Ending::Prints(format!("{label}: {got}, expected {}", point.right));
        let ending = match (&sample.got, &self.rejects_with) {
            (Answer::Rejected(_), Some(value)) => prints(value),
            (got, _) if got.is_answer() => prints(&point.got),
            (got, _) => Ending::Fails(error_name(syntax, got)),
        };
        Ok(Snippet { language: syntax.name(), code: syntax.program(&imports, &lines.join("\n")), ending })
    }

    fn setup(&self, sample: &Sample) -> &Option<String> {
        match (&sample.page, &sample.scenario) {
            (Some(_), _) => &self.page,
            (_, Some(_)) => &self.fetch,
            _ => &self.parse,
        }
    }

    fn verdict(&self, sample: &Sample) -> &Option<String> {
        let is_special = sample.scenario.is_some() && self.allowed_after_fetch.is_some();
        if is_special { &self.allowed_after_fetch } else { &self.allowed }
    }

    /// An adapter asks all its questions at once, so where it got no answer, any of these may be to blame.
    fn suspects<'a>(&'a self, sample: &Sample) -> impl Iterator<Item = &'a Option<String>> {
        let file = if sample.got.is_answer() { &[][..] } else { &sample.query.robots };
        let file = String::from_utf8_lossy(file).to_lowercase();
        let by_key = [(":", &self.allowed), ("crawl-delay", &self.delay), ("request-rate", &self.rate)].into_iter();
        by_key.filter(move |(key, template)| file.contains(key) && template.is_some()).map(|(_, template)| template)
    }

    fn point(&self, sample: &Sample, about: &About) -> Point<'_> {
        let (syntax, Sample { expected, got, .. }) = (self.language, sample);
        let whole = |name, template| Point {
            name,
            template,
            item: String::new(),
            right: syntax.printed(expected),
            got: syntax.printed(got),
        };
        let of_item = |name, template, (item, is_expected): (String, bool)| Point {
            name,
            template,
            item,
            right: syntax.boolean(is_expected),
            got: syntax.boolean(!is_expected),
        };
        let items = if let Answer::Sitemaps(items) | Answer::Directives(items) = got { &items[..] } else { &[] };
        match expected {
            Answer::Delay(_) => whole("delay", &self.delay),
            Answer::Rate(_) => whole("rate", &self.rate),
            Answer::Sitemaps(right) => {
                let wrong = right.iter().chain(items).find(|url| right.contains(url) != items.contains(url));
                let wrong = wrong.map(|url| (url.clone(), right.contains(url)));
                of_item("listed", &self.listed, wrong.unwrap_or((absolute("/sitemap.xml"), false)))
            }
            Answer::Directives(right) => {
                let wrong = wrong_directive(right, items, about);
                of_item("applies", &self.applies, wrong.unwrap_or(("noindex".into(), false)))
            }
            _ => whole("allowed", self.verdict(sample)),
        }
    }

    fn render(
        &self,
        template: &Option<String>,
        sample: &Sample,
        url: &str,
        item: &str,
        about: &About,
    ) -> Result<String> {
        let failed = |why: String| Error::Setup(format!("cannot write a snippet for {}: {why}", about.name));
        let template = template.as_ref().ok_or_else(|| failed("add the call that its fault needs".into()))?;
        let (syntax, file) = (self.language, sample.text());
        let bytes = file.bytes();
        let without_bom = bytes.strip_prefix("\u{FEFF}".as_bytes()).map_or_else(|| file.clone(), Text::folded);
        let address =
            |url: &str| if sample.scenario.is_some() { syntax.on_site(relative(url)) } else { syntax.string(url) };
        let (headers, tags) = sample.page.as_ref().map(|page| (&page.headers[..], &page.meta[..])).unwrap_or_default();
        let tags = tags.iter().map(|tag| format!("{}, {}", syntax.string(&tag.name), syntax.string(&tag.content)));
        let values = context! {
            bytes => syntax.bytes(&file),
            text => syntax.decoded(&file),
            text_without_bom => syntax.decoded(&without_bom),
            agent => syntax.string(&sample.query.agent),
            url => address(url),
            ascii_url => address(&ascii(url)),
            path => syntax.string(&path_and_query(url)),
            robots_url => address(&format!("{}/robots.txt", origin(url))),
            sitemap => syntax.string(item),
            headers => headers.iter().map(|header| syntax.string(header)).collect::<Vec<_>>(),
            tags => tags.collect::<Vec<_>>(),
            parser => about.name.as_str(),
            directive => item,
            size => bytes.len(),
            has_cr => bytes.contains(&b'\r'),
        };
        let mut environment = Environment::empty();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.render_str(template, values).map_err(|error| failed(error.to_string()))
    }
}

fn last_url(sample: &Sample) -> String {
    sample.query.urls.last().cloned().unwrap_or_else(|| absolute("/"))
}

fn origin(url: &str) -> &str {
    let host = url.find("//").map_or(0, |at| at + 2);
    url[host..].find(['/', '?', '#']).map_or(url, |end| &url[..host + end])
}

fn ascii(url: &str) -> String {
    url.bytes().map(|byte| if byte.is_ascii() { char::from(byte).into() } else { format!("%{byte:02X}") }).collect()
}

/// The class of an exception, or the words with which Rust tells an unwrapped error from any other panic.
fn error_name(syntax: Syntax, got: &Answer) -> Option<String> {
    let (head, _) = got.message()?.split_once(": ").unwrap_or_default();
    match (syntax, got) {
        (Syntax::Rust, Answer::Rejected(_)) => Some("Result::unwrap()".into()),
        (Syntax::Rust, _) => head.starts_with("panicked").then(|| "panicked".into()),
        (Syntax::Perl, _) => None,
        _ => (!head.is_empty() && !head.contains(' ')).then(|| head.into()),
    }
}
