//! Measures parsers on one ordinary file. Each adapter times itself, so that the protocol is not
//! timed: a `check` with `repeat` is answered that often, and the reply gains `seconds`.

use crate::process::{Child, Launch, Limits, is_interrupted};
use crate::{Adapter, Feature, Outcome, Query};
use serde_json::{Value, json};

/// What is timed, to follow "the time to".
pub const WORKLOAD: &str = "parse a file of 48 rules, a quarter of them with wildcards, and check 24 URLs";

/// Each parser gets its turn this often, so that a busy moment of the machine hits them all alike.
const ROUNDS: usize = 8;
/// A turn is made to last about this many seconds: long for a clock, and short for a scheduler.
const TURN: f64 = 0.004;

fn workload() -> Query {
    let folders =
        ["account", "admin", "api", "cart", "checkout", "feed", "login", "media", "print", "search", "tag", "tmp"];
    let rules = folders.map(|name| {
        format!("Disallow: /{name}/\nAllow: /{name}/public/\nDisallow: /en/{name}.php\nDisallow: /*?{name}=\n")
    });
    let robots = format!(
        "# Crawlers are welcome.\nUser-agent: otherbot\nDisallow: /\n\nUser-agent: *\n{}\nSitemap: https://example.com/sitemap.xml\n",
        rules.concat()
    );
    let paths =
        folders.map(|name| [format!("/{name}/public/index.html"), format!("/news/2024/all-about-{name}?page=2")]);
    Query::on_paths(robots, &paths.iter().flatten().map(String::as_str).collect::<Vec<_>>())
}

struct Timed {
    child: Child,
    repeat: u32,
    best: f64,
}

impl Timed {
    fn start(launch: &Launch, limits: Limits) -> Option<Timed> {
        let mut child = Child::start(launch, limits.memory).ok()?;
        child.exchange(b"", limits.timeout).ok()?;
        Some(Timed { child, repeat: 1, best: f64::INFINITY })
    }

    fn turn(mut self, query: &Query, limits: Limits) -> Option<Timed> {
        let mut request = json!(query.request());
        request["repeat"] = self.repeat.into();
        let line = self.child.exchange(format!("{request}\n").as_bytes(), limits.timeout).ok()?;
        let Ok(Outcome::Answered(_)) = query.request().read_reply(line) else { return None };
        let seconds = serde_json::from_slice::<Value>(line).ok()?["seconds"].as_f64().filter(|time| *time >= 0.0)?;
        let each = seconds / f64::from(self.repeat);
        // A coarse clock may not have moved.
        self.best = if each > 0.0 { self.best.min(each) } else { self.best };
        self.repeat = ((TURN / each) as u32).clamp(1, self.repeat * 10);
        Some(self).filter(|_| !is_interrupted())
    }
}

/// The seconds that each parser takes for the [`WORKLOAD`] at best, or `None` if its adapter does not time
/// itself. Each gets a process of its own for this. Compare the figures only with each other.
pub fn measure(adapters: &[Option<&Adapter>], limits: Limits) -> Vec<Option<f64>> {
    let query = workload();
    let start = |adapter: &Option<&Adapter>| {
        Timed::start(adapter.filter(|adapter| !adapter.about().has(Feature::NoCheck))?.launch()?, limits)
    };
    let mut parsers: Vec<_> = adapters.iter().map(start).collect();
    for _ in 0..ROUNDS {
        parsers = parsers.into_iter().map(|parser| parser?.turn(&query, limits)).collect();
    }
    parsers.iter().map(|parser| Some(parser.as_ref()?.best).filter(|best| best.is_finite())).collect()
}
