//! Times the reference and its peers in turns, on ordinary and on hostile files.

mod workload;

use fastrand::Rng;
use workload::{CONTENDERS, SIZES, Site, header, seconds};

const LEAST_ROUNDS: usize = 5;
const SECONDS_PER_CELL: f64 = 1.0;

/// Each contender's median microseconds for one site. They take turns, so that all meet the same
/// machine; one that is 30 times behind in the first round is not waited for again.
fn race(sites: &[&Site], checks: usize) -> Vec<f64> {
    let mut times = vec![Vec::new(); CONTENDERS.len()];
    let started = std::time::Instant::now();
    for round in
        (0..200).take_while(|round| *round < LEAST_ROUNDS || started.elapsed().as_secs_f64() < SECONDS_PER_CELL)
    {
        for (who, (_, run)) in CONTENDERS.iter().enumerate() {
            if round == 0 || times[who][0] < 30.0 * times[0][0] {
                let first = round % 4 * checks % sites[0].paths.len();
                let pass = || {
                    sites.iter().filter_map(|site| run(site, &site.paths[first..][..checks], &mut || {})).sum::<usize>()
                };
                // Else whoever runs first would load the files into the cache for the next.
                if checks == 1 && sites.len() > 1 {
                    pass();
                }
                times[who].push(seconds(pass));
            }
        }
    }
    let median = |mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        times[(times.len() - 1) / 2] * 1e6 / sites.len() as f64
    };
    times.into_iter().map(median).collect()
}

/// The times, and how many times faster we are than the fastest peer that `counts`.
fn cells(times: &[f64], counts: impl Fn(usize) -> bool) -> impl Iterator<Item = String> {
    let best_peer = (1..times.len()).filter(|&who| counts(who)).map(|who| times[who]).reduce(f64::min);
    let cells: Vec<_> = times
        .iter()
        .enumerate()
        .map(|(who, time)| if counts(who) { format!("{time:.2}") } else { "wrong".into() })
        .collect();
    cells.into_iter().chain([best_peer.map_or("-".into(), |best| format!("{:.1}x", best / times[0]))])
}

fn hostile(name: &str, scale: usize) -> Site {
    let mut rng = Rng::with_seed(1);
    let mut letters = |length: usize| (0..length).map(|_| rng.lowercase()).collect::<String>();
    let fill = |line: &mut dyn FnMut() -> String| {
        let mut file = String::new();
        while file.len() < 50_000 * scale {
            file += &line();
        }
        file
    };
    let (long, is_random) = (name.contains("64 KiB"), name.contains("random"));
    let robots = match name.split(',').next().unwrap_or_default() {
        "wildcard rules" => {
            format!("User-agent: *\n{}", fill(&mut || format!("Disallow: /*{}*{}\n", letters(5), letters(3))))
        }
        "anchored wildcard rules" => {
            format!("User-agent: *\n{}", fill(&mut || format!("Disallow: /*{}*{}$\n", letters(5), letters(3))))
        }
        "near misses" => {
            format!("User-agent: *\n{}", fill(&mut || format!("Disallow: /*a*aa*aaaa*aaaaaaa{}\n", letters(3) + "b")))
        }
        "one rule of stars" => format!("User-agent: *\nDisallow: /{}b\n", fill(&mut || "*a".into())),
        "agents" => {
            format!("{}User-agent: examplebot\nDisallow: /a\n", fill(&mut || format!("User-agent: {}\n", letters(10))))
        }
        "groups" => format!(
            "{}User-agent: *\nDisallow: /a\n",
            fill(&mut || format!("User-agent: {}\nDisallow: /{}\n", letters(10), letters(5)))
        ),
        "own groups" => fill(&mut || format!("User-agent: examplebot\nDisallow: /{}\n", letters(5))),
        _ => "User-agent: *\nDisallow: /*.php$\nDisallow: /private\nAllow: /*?page=\n".into(),
    };
    let length = if long { 64 << 10 } else { 40 };
    let paths = (0..if long { 1 } else { 100 })
        .map(|_| format!("/{}", if is_random { letters(length) } else { "a".repeat(length) }))
        .collect();
    Site { robots: robots.into_bytes(), agent: "examplebot", paths }
}

fn main() {
    let sites = workload::sites();
    let mut table = header(&["Files", ">Count", ">Checks"], &[">Ratio"]);
    for (class, (name, _)) in SIZES.iter().enumerate() {
        let sites: Vec<_> = sites.iter().filter(|site| site.size_class() == class).collect();
        for checks in [1, 1000].into_iter().filter(|_| !sites.is_empty()) {
            table.row(
                [(*name).to_owned(), sites.len().to_string(), checks.to_string()]
                    .into_iter()
                    .chain(cells(&race(&sites, checks), |_| true)),
            );
        }
    }
    println!("Microseconds for a file, parse and checks together\n{}", table.text());

    let mut table = header(&["500 KB of", ">Checks"], &[">Ratio", ">Tenfold file"]);
    for name in [
        "wildcard rules, random",
        "wildcard rules, URL of 64 KiB",
        "wildcard rules, random URL of 64 KiB",
        "anchored wildcard rules, random",
        "near misses",
        "near misses, URL of 64 KiB",
        "one rule of stars, URL of 64 KiB",
        "agents",
        "groups",
        "own groups, random",
        "(three rules), random URL of 64 KiB",
    ] {
        let (site, tenth) = (hostile(name, 10), hostile(name, 1));
        let answers = CONTENDERS.map(|(_, run)| run(&site, &site.paths, &mut || {}));
        for checks in [1, site.paths.len()].into_iter().take(site.paths.len()) {
            let ours = |site: &Site| {
                (0..9)
                    .map(|_| seconds(|| CONTENDERS[0].1(site, &site.paths[..checks], &mut || {})))
                    .fold(f64::MAX, f64::min)
            };
            let times = race(&[&site], checks);
            let growth = format!("{:.1}x", ours(&site) / ours(&tenth));
            table.row(
                [name.to_owned(), checks.to_string()]
                    .into_iter()
                    .chain(cells(&times, |who| answers[who] == answers[0]))
                    .chain([growth]),
            );
        }
    }
    println!("Microseconds for a hostile file\n{}", table.text());
}
