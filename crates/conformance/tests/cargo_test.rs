//! The suite as an author's `cargo test` runs it. With `PLANTED_PARSER` set, this program is that author's
//! test target.

use libtest_mimic::{Arguments, Trial};
use robots_conformance::oracle::Oracle;
use robots_conformance::{Adapter, Feature, Query, Suite, path_and_query};
use robots_reference::{Dialect, Switch};
use std::process::Command;
use tempfile::TempDir;

const KNOWN: &str = "mine.known-failures.yaml";
const WRITE: &str = "--write-known-failures";

fn backtrack(pattern: &[u8], path: &[u8]) -> bool {
    match pattern.split_first() {
        None => true,
        Some((b'*', rest)) => (0..=path.len()).any(|skipped| backtrack(rest, &path[skipped..])),
        Some((first, rest)) => path.first() == Some(first) && backtrack(rest, &path[1..]),
    }
}

fn parser(mode: String) -> Adapter {
    let features = if mode == "no-delay" { None } else { Some(Feature::CrawlDelay) };
    let check = move |query: &Query| {
        let switches: &[Switch] = match mode.as_str() {
            "version" => &[Switch::VersionKept],
            "whole-delays" => &[Switch::FractionalDelayIgnored],
            "version-and-typos" => &[Switch::VersionKept, Switch::MisspeltKeys],
            _ => &[],
        };
        let text = String::from_utf8_lossy(&query.robots);
        for pattern in text.lines().filter_map(|line| line.strip_prefix("Disallow: ")).filter(|_| mode == "backtracks")
        {
            for url in &query.urls {
                std::hint::black_box(backtrack(pattern.as_bytes(), path_and_query(url).as_bytes()));
            }
        }
        if mode == "remembers" {
            static LAST: std::sync::Mutex<Vec<u8>> = std::sync::Mutex::new(Vec::new());
            let mut last = LAST.lock().unwrap();
            if last.len() != query.robots.len() {
                last.clone_from(&query.robots);
            }
            return Oracle::of_query(&Query { robots: last.clone(), ..query.clone() }).answers(Dialect::RFC9309);
        }
        if mode == "shouts" && text.contains("*.pdf") {
            return Err("a\n::error::b ##[error]c".into());
        }
        Oracle::of_query(query).answers(switches.iter().copied().collect::<Dialect>())
    };
    features.into_iter().fold(Adapter::new("mine").check(check), Adapter::declare)
}

#[track_caller]
fn run(folder: &TempDir, parser: &str, arguments: &[&str], passes: bool) -> String {
    let mut command = Command::new(std::env::current_exe().unwrap());
    // In CI, insta would save no new snapshot.
    command.env("INSTA_UPDATE", "new");
    let output = command.args(arguments).env("PLANTED_PARSER", parser).current_dir(folder).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.success(), passes, "{parser} {arguments:?}\n{text}");
    text
}

fn a_heading_of_the_summary_is_a_filter(folder: &TempDir) {
    let text = run(folder, "version", &["version-kept"], false);
    assert!(text.contains("FAULT 1 of 1: version-kept") && text.contains(" 0 passed"), "{text}");
    assert!(run(folder, "sound", &["version-kept"], true).contains("1 passed"));
    assert!(run(folder, "sound", &["2.2.1-merge"], true).contains("groups::"));
}

fn a_filter_for_another_target_passes_and_writes_nothing(folder: &TempDir) {
    assert!(run(folder, "version", &["some_other_test"], true).contains("No conformance case"));
    assert_eq!(run(folder, "version", &["--list", "--format", "terse", "some_other_test"], true), "");
    assert!(run(folder, "version", &["some_other_test", WRITE], false).contains("no case ran"));
    assert!(!folder.path().join(KNOWN).exists());
}

fn a_known_failure_that_is_no_longer_asked_is_red(folder: &TempDir) {
    run(folder, "whole-delays", &["crawl-delay::", WRITE], true);
    assert!(run(folder, "no-delay", &["crawl-delay::"], false).contains("no longer asked"));
    run(folder, "no-delay", &["tutorials::"], true);
    run(folder, "no-delay", &["crawl-delay::", WRITE], true);
    run(folder, "no-delay", &["crawl-delay::"], true);

    let pinned =
        "version: 1\nfailures:\n- cause: a\n  cases:\n  - {id: page-on-one-line, answers: ['directives => []']}\n";
    std::fs::write(folder.path().join(KNOWN), pinned).unwrap();
    assert!(run(folder, "sound", &["page-on-one-line"], false).contains("no longer asked"));
}

fn a_hang_fails_and_once_known_may_pass(folder: &TempDir) {
    let case = ["--exact", "hostile::ten-stars-near-miss"];
    assert!(run(folder, "backtracks", &case, false).contains("exponential"));
    run(folder, "backtracks", &[case[1], WRITE], true);
    run(folder, "backtracks", &case, true);
    run(folder, "sound", &case, true);
}

fn a_parser_gives_no_commands_to_ci(folder: &TempDir) {
    let text = run(folder, "shouts", &["star-passes-false-start"], false);
    assert!(!text.contains("##[") && text.lines().all(|line| !line.trim_start().starts_with("::")), "{text}");
}

fn the_flags_of_other_test_targets_are_taken(folder: &TempDir) {
    let flags = ["--no-capture", "--nocapture", "-q", "--test-threads=1", "--include-ignored", "--skip", "dollar"];
    let text =
        run(folder, "sound", &[&flags[..], &["--format", "pretty", "wildcards::", "tutorials::"]].concat(), true);
    assert!(
        text.contains("test wildcards::") && text.contains("test tutorials::") && !text.contains("dollar"),
        "{text}"
    );
    assert!(run(folder, "sound", &["wildcards::"], true).lines().count() < 12);
    assert!(run(folder, "sound", &["--help"], true).contains(WRITE));
    run(folder, "version", &["agents::"], false);
    run(folder, "version", &["agents::", "--level", "must"], true);
    assert!(run(folder, "sound", &["--serve"], true).starts_with(r#"{"protocol":1,"name":"mine""#));
}

fn a_runner_of_single_tests_skips_known_failures_and_still_holds_them(folder: &TempDir) {
    run(folder, "version", &["agents::", WRITE], true);
    let ignored = run(folder, "version", &["--list", "--format", "terse", "--ignored"], true);
    assert!(
        ignored.contains("agents::version-after-token-is-dropped: test") && ignored.lines().count() < 10,
        "{ignored}"
    );
    let held = ["--exact", "known-failures::are-unchanged"];
    run(folder, "version", &held, true);
    assert!(run(folder, "sound", &held, false).contains("passes now"));
}

fn an_answer_that_depends_on_an_earlier_file_comes_with_it(folder: &TempDir) {
    let text = run(folder, "remembers", &["wildcards::"], false);
    assert!(text.contains("FAULT 1 of 1") && text.contains("depends on an earlier file"), "{text}");
    assert!(text.matches("  after     asking").count() == 1 && text.contains("  twin "), "{text}");
}

#[cfg(feature = "snapshot")]
fn a_snapshot_shows_changed_choices_and_a_fix_only_removes_lines(folder: &TempDir) {
    let path = folder.path().join("tests/snapshots/mine.snap");
    let accept = |parser| {
        run(folder, parser, &["snapshot::"], false);
        std::fs::rename(path.with_extension("snap.new"), &path).unwrap();
        std::fs::read_to_string(&path).unwrap()
    };
    let before = accept("snapshot version-and-typos");
    assert!(before.contains("    FAIL /a => allow, not disallow [convention") && before.contains("    chose "));
    run(folder, "snapshot version-and-typos", &["agents::", "syntax::"], true);
    assert!(run(folder, "snapshot version", &["syntax::"], false).contains("- chose "));
    let after = accept("snapshot sound");
    assert!(after.lines().count() < 8 && after.lines().all(|line| before.contains(line)), "{after}");
}

macro_rules! trials {
    ($($test:ident),*) => {
        vec![$(Trial::test(stringify!($test), || {
            $test(&TempDir::new()?);
            Ok(())
        })),*]
    };
}

fn main() {
    if let Ok(mode) = std::env::var("PLANTED_PARSER") {
        #[cfg(feature = "snapshot")]
        if let Some(mode) = mode.strip_prefix("snapshot ") {
            Suite::new(parser(mode.into())).snapshot().run();
        }
        Suite::new(parser(mode)).run();
    }
    let trials = trials![
        a_heading_of_the_summary_is_a_filter,
        a_filter_for_another_target_passes_and_writes_nothing,
        a_known_failure_that_is_no_longer_asked_is_red,
        a_hang_fails_and_once_known_may_pass,
        a_parser_gives_no_commands_to_ci,
        the_flags_of_other_test_targets_are_taken,
        a_runner_of_single_tests_skips_known_failures_and_still_holds_them,
        an_answer_that_depends_on_an_earlier_file_comes_with_it
    ];
    #[cfg(feature = "snapshot")]
    let trials =
        trials.into_iter().chain(trials![a_snapshot_shows_changed_choices_and_a_fix_only_removes_lines]).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
