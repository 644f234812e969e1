//! Holds the tuned parser against one that is written for plainness alone.

use fastrand::Rng;
use robots_reference::{Reason, Robots};

const PIECES: [&str; 24] = [
    "a",
    "a",
    "a",
    "b",
    "b",
    "/",
    "/",
    "*",
    "*",
    "$",
    "%61",
    "%2f",
    "%2F",
    "%2A",
    "%24",
    "é",
    "%C3%a9",
    "%",
    "%6",
    " ",
    "?",
    "|",
    "aaaaaaaaab",
    "~",
];

fn spelt(text: &str, keeps_stars: bool) -> Vec<u8> {
    let bytes = text.as_bytes();
    let (mut out, mut at) = (Vec::new(), 0);
    while at < bytes.len() {
        let hex = text
            .get(at + 1..at + 3)
            .filter(|hex| bytes[at] == b'%' && hex.bytes().all(|digit| digit.is_ascii_hexdigit()));
        let octet = hex.map_or(bytes[at], |hex| u8::from_str_radix(hex, 16).unwrap());
        let stays = if hex.is_some() { "-._~" } else { "-._~:/?[]@!&'()+,;=%" };
        if octet.is_ascii_alphanumeric()
            || stays.as_bytes().contains(&octet)
            || keeps_stars && hex.is_none() && octet == b'*'
        {
            out.push(octet);
        } else {
            out.extend(format!("%{octet:02X}").bytes());
        }
        at += if hex.is_some() { 3 } else { 1 };
    }
    out
}

fn matches(pattern: &[u8], anchored: bool, path: &[u8]) -> bool {
    let mut ends = vec![0];
    for &wanted in pattern {
        ends = match ends.first() {
            Some(&first) if wanted == b'*' => (first..=path.len()).collect(),
            _ => ends.iter().filter(|&&end| path.get(end) == Some(&wanted)).map(|end| end + 1).collect(),
        };
    }
    ends.last().is_some_and(|&end| !anchored || end == path.len())
}

/// The verdict, and the deciding line.
fn naive(file: &str, agent: &str, url: &str) -> (bool, Option<usize>) {
    let mut groups: Vec<(Vec<String>, Vec<_>)> = Vec::new();
    for (index, line) in file.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let Some((key, value)) = line.split('#').next().unwrap().split_once(':') else { continue };
        let (key, value) = (key.trim_matches([' ', '\t']).to_lowercase(), value.trim_matches([' ', '\t']).to_owned());
        if key == "user-agent" && groups.last().is_none_or(|(_, rules)| !rules.is_empty()) {
            groups.push(Default::default());
        }
        match (key.as_str(), groups.last_mut()) {
            ("user-agent", Some((agents, _))) => agents.push(value.split(['/', ' ']).next().unwrap().to_lowercase()),
            ("allow" | "disallow", Some((_, rules))) => rules.push((key == "allow", value, index + 1)),
            _ => {}
        }
    }
    let wanted = if groups.iter().any(|(agents, _)| agents.iter().any(|name| name == agent)) { agent } else { "*" };
    let rules =
        groups.iter().filter(|(agents, _)| agents.iter().any(|name| name == wanted)).flat_map(|(_, rules)| rules);
    let path = spelt(url.split('#').next().unwrap(), false);
    let claims = rules.filter(|(_, value, _)| !value.is_empty() && path != b"/robots.txt").filter_map(
        |(allows, value, line)| {
            let (pattern, anchored) = (spelt(value.strip_suffix('$').unwrap_or(value), true), value.ends_with('$'));
            matches(&pattern, anchored, &path).then_some((
                pattern.len() + usize::from(anchored),
                *allows,
                std::cmp::Reverse(*line),
            ))
        },
    );
    claims.max().map_or((true, None), |(_, allows, line)| (allows, Some(line.0)))
}

fn text(rng: &mut Rng, most: usize) -> String {
    let kinds = [7, 9, 9, PIECES.len()][rng.usize(..4)];
    (0..rng.usize(..=most)).map(|_| PIECES[rng.usize(..kinds)]).collect()
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

#[test]
fn the_tuned_parser_answers_as_a_naive_one() {
    let mut verdicts = [0; 2];
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let stem = pick(rng, &["/", "/", "/", "/shared/stem/of/many/rules/", ""]);
        let mut file = String::new();
        let mut patterns = vec!["/robots.txt".to_owned()];
        for line in 0..rng.usize(2..if seed % 10 == 0 { 120 } else { 16 }) {
            let (key, value) = match rng.u8(..12) {
                choice if choice == 0 || line == 0 => (
                    pick(rng, &["User-agent", "USER-AGENT"]),
                    pick(rng, &["*", "*", "bot", "Bot/1", "bots", "bo"]).to_owned(),
                ),
                1 => (pick(rng, &["Sitemap", "Note", "Allowed", "", "# Disallow", "User\ragent"]), "/a".into()),
                2 => ("Disallow", String::new()),
                _ => (pick(rng, &["Allow", "Disallow", "disallow"]), format!("{stem}{}", text(rng, 6))),
            };
            let (before, colon, after) = (
                pick(rng, &["", "", " "]),
                pick(rng, &[": ", ": ", ":", " :\t"]),
                pick(rng, &["", "", " ", "#a", " # *"]),
            );
            file += &format!("{before}{key}{colon}{value}{after}{}", pick(rng, &["\n", "\n", "\r\n", "\r", "\n\n"]));
            patterns.push(value);
        }
        let robots = Robots::parse(file.as_bytes(), "bot");
        // Enough URLs to be asked both before and after the index is built.
        for turn in 0..40 {
            let filler = text(rng, if turn % 13 == 0 { 400 } else { 3 });
            let hit = patterns[rng.usize(..patterns.len())].trim_end_matches('$').replace('*', &filler);
            let url =
                format!("/{}{}{}", hit.strip_prefix('/').unwrap_or(&hit), text(rng, 1), pick(rng, &["", "", "", "#a"]));
            let decision = robots.decide(&format!("{}{url}", pick(rng, &["", "https://example.com"])));
            let line = if let Reason::Rule { line } = decision.reason { Some(line) } else { None };
            assert_eq!((decision.allowed, line), naive(&file, "bot", &url), "seed {seed}, {url:?} on {file:?}");
            assert_eq!(robots.allows(&url), decision.allowed);
            verdicts[usize::from(decision.allowed)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 2000), "too few of one verdict: {verdicts:?}");
}
