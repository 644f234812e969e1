//! A crawler's command line, and running it once.

use robots_conformance::files::io_error;
use robots_conformance::process::{Ending, Launch, Limits, Progress, watch};
use robots_conformance::protocol::DEFAULT_AGENT;
use robots_conformance::{About, Error, Result};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

const TIME_TO_START: Duration = Duration::from_secs(20);

/// A crawler, and how to run it.
#[derive(Clone, Debug)]
pub struct Crawler {
    /// Its command. In the arguments, `{urls}` is a file of URLs to visit, `{url}` a page from which links
    /// lead to them, and `{agent}` the product token.
    pub launch: Launch,
    /// Its product token, if that is always the same. It is then put into each case.
    pub token: Option<String>,
    /// What results say of it. With no name, it is called after its token or its script. If it declares
    /// `crawl-delay`, its delays are measured.
    pub about: About,
    /// The timeout is how long it may work, or sleep, between one new request and the next.
    pub limits: Limits,
    /// How many busy crawls run at once.
    pub jobs: usize,
}

impl Crawler {
    /// A crawler with the default options.
    pub fn new(launch: Launch) -> Crawler {
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        Crawler { launch, token: None, about: About::default(), limits: Limits::default(), jobs }
    }

    /// The crawler with its files named so that they are found from any folder.
    pub(crate) fn checked(mut self) -> Result<Crawler> {
        if !self.takes("{url}") && !self.takes("{urls}") {
            let remedy = "add {urls} for a file of URLs to visit, or {url} for a page to start from";
            return Err(Error::Setup(format!("{} is not told what to crawl; {remedy}", self.launch.label)));
        }
        let is_token_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
        if let Some(token) = self.token.as_ref().filter(|token| token.is_empty() || !token.bytes().all(is_token_byte)) {
            let guess =
                robots_reference::product_token(token).map(|guess| format!(", such as {guess}")).unwrap_or_default();
            return Err(Error::Setup(format!(
                "`{token}` is no product token; give the bare name that robots.txt files use{guess}"
            )));
        }
        if Path::new(&self.launch.program).components().count() > 1 {
            self.launch.program = anchored(&self.launch.program);
        }
        self.launch.args = self.launch.args.iter().map(anchored).collect();
        Ok(self)
    }

    pub(crate) fn name(&self) -> String {
        let script = self.launch.args.iter().find(|argument| Path::new(argument).is_file());
        let stem = Path::new(script.unwrap_or(&self.launch.program)).file_stem().unwrap_or_default();
        let given = Some(self.about.name.clone()).filter(|name| !name.is_empty());
        given.or_else(|| self.token.clone()).unwrap_or_else(|| stem.to_string_lossy().into_owned())
    }

    pub(crate) fn takes(&self, placeholder: &str) -> bool {
        self.launch.args.iter().any(|argument| argument.to_string_lossy().contains(placeholder))
    }

    pub(crate) fn follows_links(&self) -> bool {
        !self.takes("{urls}")
    }

    /// The token under which it is asked what a case asks of `agent`.
    pub(crate) fn token_for<'a>(&'a self, agent: &'a str) -> &'a str {
        self.token.as_deref().unwrap_or(if self.takes("{agent}") { agent } else { DEFAULT_AGENT })
    }

    /// Runs it in an empty folder, which is deleted afterwards.
    pub(crate) fn run(
        &self,
        start: &str,
        urls: &[String],
        agent: &str,
        progress: impl FnMut() -> Progress,
    ) -> Result<Ending> {
        let failed = |error| io_error("write to", &std::env::temp_dir(), &error);
        let scratch = tempfile::tempdir().map_err(failed)?;
        let (list, folder) = (scratch.path().join("urls.txt"), scratch.path().join("crawl"));
        fs::write(&list, urls.iter().flat_map(|url| [url, "\n"]).collect::<String>()).map_err(failed)?;
        fs::create_dir(&folder).map_err(failed)?;
        let filled = |argument: &OsString| match argument.to_str() {
            Some(text) => {
                text.replace("{urls}", &list.to_string_lossy()).replace("{agent}", agent).replace("{url}", start).into()
            }
            None => argument.clone(),
        };
        let launch =
            Launch { args: self.launch.args.iter().map(filled).collect(), folder: Some(folder), ..self.launch.clone() };
        watch(&launch, Limits { timeout: TIME_TO_START.max(self.limits.timeout), ..self.limits }, progress)
    }
}

/// `argument` with an absolute path for a file that it names, alone or after `=`. A bare word is left
/// alone, as `scrapy crawl books` does not mean a file that happens to be called `books`.
fn anchored(argument: &OsString) -> OsString {
    let Some(text) = argument.to_str() else { return argument.clone() };
    let (option, path) = text.split_at(text.find('=').map_or(0, |at| at + 1));
    let is_file = path.contains(['.', '/', '\\']) && Path::new(path).is_file();
    match std::path::absolute(path) {
        Ok(path) if is_file => [option.as_ref(), path.as_os_str()].into_iter().collect(),
        _ => argument.clone(),
    }
}
