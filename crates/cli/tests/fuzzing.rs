//! The exit status of `fuzz`. Each planted parser is this program, started with `adapter FAULT...`.

mod common;

use common::{COMMAND, Folder};
use libtest_mimic::{Arguments, Trial};
use robots_conformance::{Adapter, Answers, Feature, Query, serve};
use robots_reference::Robots;
use serde_json::Value;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

fn planted(faults: Vec<String>) -> Adapter {
    if faults == ["pages"] {
        return Adapter::new("planted").tags(|_| Vec::new());
    }
    let name = faults.iter().find_map(|fault| fault.strip_prefix("name=")).unwrap_or("planted");
    let mut adapter = Adapter::new(name);
    if faults.iter().any(|fault| fault == "no-delay-ever") {
        adapter = adapter.declare(Feature::CrawlDelay);
    }
    let (requests, last) = (AtomicUsize::new(0), Mutex::new((Vec::new(), String::new())));
    adapter.check(move |Query { robots, agent, urls }| {
        let number = requests.fetch_add(1, Ordering::Relaxed);
        let holds = |text: &[u8]| robots.windows(text.len()).any(|part| part == text);
        for fault in &faults {
            match fault.as_str() {
                "exits" if holds(b"b$") => std::process::exit(3),
                "aborts" if holds(b"a**") => std::process::abort(),
                "aborts-instead" if holds(b"b$") => std::process::abort(),
                "hangs" if holds(b"b$") => std::thread::sleep(Duration::MAX),
                "stalls" if number == 8 => std::thread::sleep(Duration::MAX),
                "tires" if number >= 8 => return Err("tired".into()),
                _ => {}
            }
        }
        let mut last = last.lock().unwrap();
        if last.0 != *robots || faults != ["keeps-agent"] {
            *last = (robots.clone(), agent.clone());
        }
        let robots = Robots::parse(robots, &last.1);
        Ok::<_, String>(Answers::from(urls.iter().map(|url| robots.allows(url)).collect::<Vec<_>>()))
    })
}

fn quoted(words: &[&str]) -> String {
    shlex::try_quote(&shlex::try_join(words.iter().copied()).unwrap()).unwrap().into()
}

fn adapter(faults: &[&str]) -> String {
    quoted(&[&[std::env::current_exe().unwrap().to_str().unwrap(), "adapter"], faults].concat())
}

fn fuzz(faults: &[&str]) -> String {
    format!("fuzz --seed 1 --inputs 150 --timeout 1 --command {}", adapter(faults))
}

fn new_faults(results: &Value) -> Vec<&Value> {
    results["findings"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|one| one["kind"] == "fault" && one["known"] == false)
        .collect()
}

fn only_a_regression_fails_against_a_baseline() {
    let folder = Folder::new();
    let against = |name| format!("--seed 1 --inputs 150 --baseline {}", quoted(&[COMMAND, "serve", name]));
    folder.run(0, &format!("fuzz --parser robots_txt {}", against("robots_txt"))).says("0 regressions");
    folder.run(0, &format!("fuzz --parser reference {}", against("robotxt"))).says("Mended:\n").says("version-kept");
    let results = folder.run(1, &format!("fuzz --parser robotxt --format json {}", against("reference"))).json();
    let regression = new_faults(&results).into_iter().find(|one| one["cause"] == "version-kept").unwrap();
    assert_eq!(regression["before"], regression["expected"]);
    folder.run(2, &format!("fuzz --built-in {}", against("reference"))).says("name one parser");
    folder.run(2, "fuzz --parser robotxt --baseline no-such-program").says("does not start");
}

fn an_accepted_death_hides_no_other() {
    let folder = Folder::new();
    folder.run(0, &format!("{} --accept", fuzz(&["exits"])));
    folder.run(0, &fuzz(&["exits"])).says("1 known fault");
    folder.run(0, &format!("{} --discover", fuzz(&["exits"])));
    let results = folder.run(1, &format!("{} --format json", fuzz(&["exits", "aborts"]))).json();
    assert_eq!(
        new_faults(&results).iter().map(|one| &one["robots"]).collect::<Vec<_>>(),
        [&robots_report::export::base64(b"Disallow: /a**\n")]
    );
    folder.run(1, &format!("{} --discover", fuzz(&["exits", "aborts"]))).says("crashes at a new site");
    folder.run(1, &fuzz(&["aborts-instead"])).says("NEW FAULT crash-");
    folder.run(0, "promote corpus/findings/planted.yaml").says("b$");
    folder.run(2, "promote corpus/findings/planted.yaml --into cases/more").says("end its name in .yaml");
}

fn a_mended_hang_is_no_longer_known() {
    let folder = Folder::new();
    folder.run(0, &format!("{} --accept", fuzz(&["hangs"])));
    folder.run(0, &fuzz(&["hangs"])).says("1 known fault");
    assert!(!folder.run(0, &fuzz(&[])).says("Mended: hang-").out.contains("known fault"));
    folder.run(1, &fuzz(&["exits"])).says("NEW FAULT crash-");
}

fn a_shared_hang_is_no_regression_and_a_new_one_is() {
    let folder = Folder::new();
    folder.run(0, &format!("{} --baseline {}", fuzz(&["hangs"]), adapter(&["hangs"]))).says("skipped");
    folder.run(1, &format!("{} --baseline {}", fuzz(&["hangs"]), adapter(&[]))).says("REGRESSION hang-");
}

fn discovery_fails_for_no_wrong_answer() {
    let folder = Folder::new();
    folder.run(0, "fuzz --parser robotxt --seed 1 --inputs 10 --discover").says("NEW FAULT version-kept");
    assert!(folder.path("robots-findings/robotxt/version-kept.yaml").exists());
}

fn a_parser_of_pages_alone_is_fuzzed() {
    let folder = Folder::new();
    folder.run(1, &fuzz(&["pages"])).says("content: nofollow");
    folder.run(0, &format!("fuzz --replay robots-findings --accept --command {}", adapter(&["pages"])));
    folder.run(0, &fuzz(&["pages"]));
}

fn a_replay_lists_what_explain_names_and_needs_an_answer() {
    let folder = Folder::new();
    let witness = "{robots: 'User-agent: *\\nDisallow: /a-%24\\n', agent: a, url: /a-$, asks: verdict, got: allow}";
    folder
        .write("found.yaml", format!("version: 1\nid: a\nparser: robots_txt\nkind: fault\nwitnesses:\n- {witness}\n"));
    folder.write("robots.txt", "User-agent: *\nDisallow: /a-%24\n");
    let explained = folder.run(0, "explain robots.txt /a-$ --parser robots_txt --format json").json();
    let replayed = folder.run(1, "fuzz --parser robots_txt --replay found.yaml --format json").json();
    let cause = &explained["questions"][0]["parsers"][0]["cause"];
    assert!(cause.is_string() && new_faults(&replayed).iter().any(|one| one["cause"] == *cause), "{replayed}");

    std::fs::create_dir(folder.path("empty")).unwrap();
    folder.run(1, "fuzz --parser robotxt --replay empty").says("shows nothing");
}

fn new_faults_come_last_and_the_rest_is_counted() {
    let folder = Folder::new();
    let text = folder.run(1, "fuzz --parser robotxt --parser fast-robots --seed 1 --inputs 50").out;
    assert!(text.find("fast-robots 0.1.5: ") < text.find("NEW FAULT") && !text.contains("\n  open "), "{text}");
    assert!(text.lines().next().unwrap().contains("choices on open questions"));
}

fn a_fuzz_that_lost_coverage_fails() {
    let folder = Folder::new();
    folder.run(1, &format!("{} --baseline {}", fuzz(&["tires"]), adapter(&["tires"]))).says("both gave no answer");
    folder.run(1, &format!("{} --baseline {}", fuzz(&[]), adapter(&["no-delay-ever"]))).says("no longer declares");
    folder.run(1, &fuzz(&["no-delay-ever"]));
    folder.run(1, &format!("fuzz --replay robots-findings --command {}", adapter(&[]))).says("no longer asked");
    folder.run(0, &format!("{} --accept", fuzz(&["no-delay-ever"])));
    folder.run(1, &fuzz(&[])).says("no longer asked");
    folder.write("artifact.zip", "PK");
    folder.run(2, "fuzz --parser reference --replay artifact.zip").says("is packed");
    folder.run(2, "fuzz --parser reference --inputs 1 --cases none").says("none");
}

fn an_example_shows_in_a_fresh_process() {
    let folder = Folder::new();
    folder.run(1, &fuzz(&["keeps-agent"]).replace("150", "20")).says("The answer depends on an earlier agent");
    let replayed = folder.run(1, &format!("fuzz --replay robots-findings --command {}", adapter(&["keeps-agent"])));
    assert!(!replayed.out.contains("unsteady"), "{}", replayed.out);
}

fn stalls_that_recur_are_not_forgiven() {
    let line = format!("test --topic wildcards --level must --jobs 1 --timeout 0.3 --command {}", adapter(&["stalls"]));
    Folder::new().run(1, &line).says("has hung 3 times");
}

fn saved_findings_neither_accept_themselves_nor_replace_other_files() {
    let folder = Folder::new();
    for _ in 0..2 {
        folder.run(1, &format!("{} --corpus .", fuzz(&["exits"]))).says("NEW FAULT");
    }
    folder.run(1, &format!("{} --command {}", fuzz(&["exits", "name=c++"]), adapter(&["exits", "name=c#"])));
    assert_eq!(std::fs::read_dir(folder.path("robots-findings/c")).unwrap().count(), 2);
    folder.write("mine/robotxt/version-kept.yaml", "my notes");
    folder.run(2, "fuzz --parser robotxt --inputs 1 --out mine").says("is not replaced");
    assert_eq!(folder.read("mine/robotxt/version-kept.yaml"), "my notes");
}

fn a_survey_counts_no_file_twice_and_no_finding() {
    let folder = Folder::new();
    folder.write("robots.txt", "User-agent: *\nDisallow: /a\n");
    folder.write("robots-findings/a/b.yaml", "version: 1");
    assert_eq!(folder.run(0, "survey . --parser reference --format json").json()["files"], 1);
    folder.run(2, "survey . robots.txt --parser reference").says("counted twice");
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    if arguments.next().as_deref() == Some("adapter") {
        return drop(serve(&planted(arguments.collect())));
    }
    macro_rules! trials {
        ($($test:ident),*) => { vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) })),*] };
    }
    let trials = trials![
        only_a_regression_fails_against_a_baseline,
        an_accepted_death_hides_no_other,
        a_mended_hang_is_no_longer_known,
        a_shared_hang_is_no_regression_and_a_new_one_is,
        discovery_fails_for_no_wrong_answer,
        a_parser_of_pages_alone_is_fuzzed,
        a_replay_lists_what_explain_names_and_needs_an_answer,
        new_faults_come_last_and_the_rest_is_counted,
        a_fuzz_that_lost_coverage_fails,
        an_example_shows_in_a_fresh_process,
        stalls_that_recur_are_not_forgiven,
        saved_findings_neither_accept_themselves_nor_replace_other_files,
        a_survey_counts_no_file_twice_and_no_finding
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
