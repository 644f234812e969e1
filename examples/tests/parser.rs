//! A parse-once parser with delays and sitemaps, its known failures, and a quick fuzz.

use robots_conformance::{Adapter, Feature, Parser, Suite};
use robots_differential::QuickFuzz;
use texting_robots::Robot;

struct Texting;

impl Parser for Texting {
    type Rules<'a> = Robot;
    const SUPPORTS: &[Feature] = &[Feature::CrawlDelay, Feature::Sitemaps];

    fn parse(robots: &[u8], agent: &str) -> Result<Robot, String> {
        Robot::new(agent, robots).map_err(|error| error.to_string())
    }
    fn allows(robot: &Robot, url: &str) -> bool {
        robot.allowed(url)
    }
    fn crawl_delay(robot: &Robot) -> Option<f64> {
        robot.delay.map(f64::from)
    }
    fn sitemaps(robot: &Robot) -> Vec<String> {
        robot.sitemaps.clone()
    }
}

fn main() {
    Suite::new(Adapter::of::<Texting>("texting_robots")).fuzz(1, 500).run();
}
