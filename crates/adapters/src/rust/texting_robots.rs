use crate::by_url;
use robots_conformance::{Adapter, Answers, Feature};

pub fn adapt(adapter: Adapter) -> Adapter {
    adapter.version("0.2.2").declare(Feature::CrawlDelay).declare(Feature::Sitemaps).check(|query| {
        texting_robots::Robot::new(&query.agent, &query.robots).map(|robot| {
            let verdicts = by_url(query, |url| robot.allowed(url));
            Answers { crawl_delay: robot.delay.map(f64::from), sitemaps: robot.sitemaps, ..verdicts }
        })
    })
}
