//! Which crawlers `test` and `report` are about, and starting them.

use crate::parsers::{Choice, Skipped, launch_of};
use clap::Args;
use robots_adapters::BundledCrawler;
use robots_conformance::{Adapter, Error, Feature, Result};
use robots_crawler::Crawler;

#[derive(Args)]
#[command(next_help_heading = "Crawlers")]
pub struct Crawlers {
    /// A whole crawler, judged by its requests: wget, wget2, scrapy, crawlee, or a command in which {urls} is a
    /// file of URLs to visit, {url} a page that links to them, and {agent} the product token
    #[arg(long = "crawler", value_name = "'CMD ARGS'")]
    crawlers: Vec<String>,
    /// The crawler's product token, if its command cannot take {agent}
    #[arg(long, value_name = "TOKEN", requires = "crawlers")]
    agent: Option<String>,
    /// The crawler obeys Crawl-delay, so measure that it waits long enough
    #[arg(long, requires = "crawlers")]
    crawl_delay: bool,
}

impl Crawlers {
    pub fn is_empty(&self) -> bool {
        self.crawlers.is_empty()
    }

    /// Starts the one parser or crawler that was named.
    pub fn only(&self, choice: &Choice) -> Result<Adapter> {
        match &self.crawlers[..] {
            [] => choice.only(),
            [crawler] if choice.is_default() => self.start(self.named(crawler, choice)?, choice),
            _ => Err(Error::Setup("name one crawler or one parser; `report` compares several".into())),
        }
    }

    /// Starts the crawlers that were named or, if nothing at all was, the bundled ones that are installed.
    pub fn each(&self, choice: &Choice) -> Result<Vec<Result<Adapter, Skipped>>> {
        let named = |crawler: &String| self.start(self.named(crawler, choice)?, choice).map(Ok);
        let bundled = |bundled: &BundledCrawler| match bundled
            .crawler(&choice.home())
            .and_then(|crawler| self.start(crawler, choice))
        {
            Err(Error::Setup(why)) if !choice.requires_all() => Ok(Err(Skipped { name: bundled.name, why })),
            started => started.map(Ok),
        };
        match self.is_empty() && choice.is_default() {
            true => BundledCrawler::ALL.iter().map(bundled).collect(),
            false => self.crawlers.iter().map(named).collect(),
        }
    }

    fn named(&self, text: &str, choice: &Choice) -> Result<Crawler> {
        match BundledCrawler::named(text.trim()) {
            Some(bundled) => bundled.crawler(&choice.home()),
            None => Ok(Crawler { token: self.agent.clone(), ..Crawler::new(launch_of(text)?) }),
        }
    }

    fn start(&self, mut crawler: Crawler, choice: &Choice) -> Result<Adapter> {
        if self.crawl_delay {
            crawler.about.declare(Feature::CrawlDelay);
        }
        Crawler { limits: choice.limits(), jobs: choice.jobs(), ..crawler }.start()
    }
}
