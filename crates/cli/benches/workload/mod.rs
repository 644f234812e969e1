//! The files, URLs and parsers that the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses a part")]

use clap::Parser;
use fastrand::Rng;
use robots_reference::{DEFAULT_LIMIT, Key, Robots, read_lines};
use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

const WORDS: [&str; 24] = [
    "about", "account", "admin", "api", "archive", "blog", "cart", "category", "checkout", "en", "feed", "help",
    "images", "login", "media", "news", "page", "print", "private", "products", "search", "static", "tag", "users",
];

/// The classes of file size, by their upper bound.
pub const SIZES: [(&str, usize); 3] =
    [("under 1 KiB", 1 << 10), ("1 to 32 KiB", 32 << 10), ("over 32 KiB", DEFAULT_LIMIT)];

#[derive(Parser)]
pub struct Arguments {
    /// A folder of robots.txt files [default: generated ones]
    pub folder: Option<PathBuf>,
    /// Use every second file, from the first (0) or the second (1): tune on one half, report on the other
    #[arg(long)]
    half: Option<usize>,
    #[arg(long, hide = true)]
    bench: bool,
}

pub struct Site {
    pub robots: Vec<u8>,
    pub agent: &'static str,
    pub paths: Vec<String>,
}

impl Site {
    pub fn size_class(&self) -> usize {
        SIZES.iter().position(|(_, most)| self.robots.len() < *most).unwrap_or(SIZES.len() - 1)
    }
}

/// Each file with 1,000 paths, half from its rules and half ordinary. Files that a peer refuses or
/// that we would cut are left out, so that all do the same work.
pub fn sites() -> Vec<Site> {
    let arguments = Arguments::parse();
    let mut rng = Rng::with_seed(9309);
    let files: Vec<Vec<u8>> = match &arguments.folder {
        Some(folder) => robots_survey::Sources::open(std::slice::from_ref(folder), robots_survey::Shard::default())
            .expect("the folder opens")
            .map(|file| file.bytes)
            .collect(),
        None => (0..900)
            .map(|number| {
                generated(
                    [3, 12, 30, 90, 8, 250, 5, 20, 40][number % 9] * if number % 45 == 5 { 10 } else { 1 },
                    &mut rng,
                )
            })
            .collect(),
    };
    let chosen =
        files.into_iter().enumerate().filter(|(number, _)| arguments.half.is_none_or(|half| number % 2 == half));
    let sites = chosen.map(|(_, robots)| Site {
        agent: if rng.bool() { "examplebot" } else { "Googlebot" },
        paths: paths(&robots, &mut rng),
        robots,
    });
    sites
        .filter(|site| {
            site.robots.len() <= DEFAULT_LIMIT && CONTENDERS.iter().all(|(_, run)| run(site, &[], &mut || {}).is_some())
        })
        .collect()
}

fn word(rng: &mut Rng) -> &'static str {
    WORDS[rng.usize(..WORDS.len())]
}

fn generated(rules: usize, rng: &mut Rng) -> Vec<u8> {
    let mut file = String::from("# Please crawl gently.\nUser-agent: *\n");
    for number in 0..rules {
        let pattern = match rng.u8(..10) {
            0 => format!("/*?{}=", word(rng)),
            1 => format!("/{}/*.{}$", word(rng), word(rng)),
            2..=5 => format!("/{}/", word(rng)),
            _ => format!("/{}/{}-{number}", word(rng), word(rng)),
        };
        file += &format!("{}: {pattern}\n", if rng.u8(..8) == 0 { "Allow" } else { "Disallow" });
        if number * 2 > rules && rng.usize(..rules) < 6 {
            file += &format!("\nUser-agent: {}bot\nDisallow: /\n", word(rng));
        }
    }
    (file + "\nSitemap: https://example.com/sitemap.xml\n").into_bytes()
}

fn paths(robots: &[u8], rng: &mut Rng) -> Vec<String> {
    let rules = read_lines(robots)
        .filter(|line| matches!(line.key, Key::Allow | Key::Disallow) && line.value.starts_with(b"/"));
    let rules: Vec<_> = rules.map(|line| String::from_utf8_lossy(line.value)).collect();
    let path = |_| match rng.choice(&rules).filter(|_| rng.bool()) {
        Some(rule) => {
            rule.strip_suffix('$').map_or_else(|| format!("{rule}{}", word(rng)), str::to_owned).replace('*', word(rng))
        }
        None => format!(
            "/{}/{}/{}-{}{}",
            word(rng),
            rng.u32(2000..2030),
            word(rng),
            word(rng),
            ["", "/", ".html", "?id=42"][rng.usize(..4)]
        ),
    };
    (0..1000).map(path).collect()
}

/// Parses, checks the paths, calls back while the parsed file is alive, and returns how many are
/// allowed; `None` if the file is refused.
pub type Run = fn(&Site, &[String], &mut dyn FnMut()) -> Option<usize>;

fn allowed(paths: &[String], allows: impl Fn(&str) -> bool, alive: &mut dyn FnMut()) -> Option<usize> {
    let count = paths.iter().filter(|path| allows(black_box(path))).count();
    alive();
    Some(count)
}

/// The reference first.
pub const CONTENDERS: [(&str, Run); 5] = [
    ("reference", |site, paths, alive| {
        let robots = Robots::parse(&site.robots, site.agent);
        allowed(paths, |path| robots.allows(path), alive)
    }),
    ("fast-robots", |site, paths, alive| {
        let robots = fast_robots::RobotsTxt::parse_bytes(&site.robots).ok()?;
        allowed(paths, |path| robots.is_allowed(site.agent, path), alive)
    }),
    (".matcher()", |site, paths, alive| {
        let robots = fast_robots::RobotsTxt::parse_bytes(&site.robots).ok()?;
        let matcher = robots.matcher();
        allowed(paths, |path| matcher.is_allowed(site.agent, path), alive)
    }),
    ("robotxt", |site, paths, alive| {
        let robots = robotxt::Robots::parse(&site.robots, site.agent);
        allowed(paths, |path| robots.is_allowed(path), alive)
    }),
    ("texting_robots", |site, paths, alive| {
        let robot = texting_robots::Robot::new(site.agent, &site.robots).ok()?;
        allowed(paths, |path| robot.allowed(path), alive)
    }),
];

/// A header for a table of the contenders, between these columns.
pub fn header<'a>(before: &[&'a str], after: &[&'a str]) -> robots_report::Table {
    let names: Vec<_> = CONTENDERS.iter().map(|(name, _)| format!(">{name}")).collect();
    robots_report::Table::new(
        &before
            .iter()
            .copied()
            .chain(names.iter().map(String::as_str))
            .chain(after.iter().copied())
            .collect::<Vec<_>>(),
    )
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64()
}
