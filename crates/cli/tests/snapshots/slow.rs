//! The cases that a parser's snapshot leaves out: they take it over half a second in a release build,
//! so whether it outlasts the timeout depends on the machine.

/// A matcher that backtracks takes exponential time on each of these.
const BACKTRACKING: &[&str] = &[
    "ten-stars-near-miss",
    "hundred-stars-long-path",
    "stars-miss-in-the-middle",
    "forty-stars-and-dollar",
    "hostile-allow-pattern",
    "five-thousand-pieces",
];

pub fn cases(parser: &str) -> Vec<&'static str> {
    match parser {
        // They walk the URL from its start for each character that they look at.
        "robotstxt" | "robotstxt-with-cache" => vec![
            "hundred-stars-long-path",
            "five-thousand-pieces",
            "star-over-100000-octets",
            "long-piece-nearly-matches-everywhere",
            "pattern-with-300-stars",
        ],
        // It compiles a regular expression for each rule.
        "texting_robots" => vec!["ten-thousand-wildcard-rules"],
        // It reads every rule again for each state that it builds.
        "cylon" => vec![
            "five-thousand-pieces",
            "ten-thousand-wildcard-rules",
            "twenty-five-thousand-rules",
            "rules-around-a-400-kb-line",
        ],
        // Its time and memory grow with the square of the groups.
        "robotstxt-rs" => vec!["group-after-4000-groups"],
        // Its time is the pattern's length times the URL's.
        "google" => vec!["five-thousand-pieces"],
        // Files of half a megabyte are slow in Perl.
        "WWW::RobotRules" => vec!["huge-file-is-not-discarded", "twenty-five-thousand-rules"],
        "halldyll-robots" | "robots-txt-guard" => BACKTRACKING.into(),
        "webrobots" => [BACKTRACKING, &["run-of-28-stars", "run-of-15000-stars"]].concat(),
        _ => Vec::new(),
    }
}
