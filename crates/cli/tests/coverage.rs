//! `test` is red where it checked less than it seems to, and loses nothing that a user wrote.

mod common;

use common::{Folder, root};
use robots_conformance::cases::{CaseFile, CaseText};
use robots_conformance::results::Results;

const KNOWN: &str = "robotxt.known-failures.yaml";

/// A case that every sound parser fails.
fn own_case(id: &str, fact: &str) -> String {
    format!(
        "version: 1\ntopic: mine\ncases:\n  - id: {id}\n    fact: {fact}\n    level: must\n    clause: 2.2.2-no-match\n    \
         robots: ''\n    checks:\n      - disallow: /a\n"
    )
}

#[track_caller]
fn assert_inert(run: &common::Run) {
    let text = format!("{}\n{}", run.out, run.err);
    assert!(!text.contains("##[") && text.lines().all(|line| !line.trim_start().starts_with("::")), "{text}");
}

#[cfg(unix)]
#[test]
fn a_refusal_fails_with_its_reason_until_it_is_known() {
    let folder = Folder::new();
    folder.write(
        "a.sh",
        r#"echo '{"protocol":1,"name":"a"}'; while read -r _; do printf '%s\n' '{"unsupported":"tired\n::error::a ##[b"}'; done"#,
    );
    let test = "test --command 'sh a.sh' --case star-passes-false-start,broken-escapes-in-url";
    assert_inert(folder.run(1, test).says("must 0/").says("Refused, ").says("Not asked, 8 checks: tired"));
    assert_inert(folder.run(1, &format!("{test} --format junit")).says("got unsupported: tired"));
    let json = folder.run(1, &format!("{test} --format json"));
    assert_inert(&json);
    assert!(
        json.json().to_string().contains("::error::a ##[b") && json.json()["problems"].as_array().unwrap().len() == 1
    );
    folder.run(0, &format!("{test} --write-known-failures"));
    folder.run(0, test).says("1 failed as known").says("Refused, ");
}

#[test]
fn a_known_failure_of_a_dropped_feature_is_red_unless_the_user_left_it_out() {
    let folder = Folder::new();
    folder.run(0, "test --parser cylon --topic crawl-delay --known-failures k.yaml --write-known-failures");
    let test = "test --parser robotstxt --known-failures k.yaml";
    folder.run(1, &format!("{test} --topic crawl-delay")).says("no longer asked: the parser does not declare");
    folder.run(0, &format!("{test} --case nested-quantifiers-are-text"));
    folder.run(0, "test --parser cylon --known-failures k.yaml --topic crawl-delay,tutorials --level must");
}

#[test]
fn writing_keeps_what_did_not_run() {
    let folder = Folder::new();
    folder.write("mine.yaml", own_case("mine", "A."));
    folder.run(0, "test --parser robotxt --cases mine.yaml --topic mine --write-known-failures");
    folder.write(KNOWN, folder.read(KNOWN).replace("reason: ''", "reason: Ours."));
    folder.run(1, "test --parser robotxt --topic tutorials").says("add them with --cases");
    folder.run(0, "test --parser robotxt --topic tutorials --write-known-failures").says("were kept");
    assert!(folder.read(KNOWN).contains("Ours."));
    folder.run(0, "test --parser robotxt --cases mine.yaml --topic mine").says("1 failed as known");
}

#[test]
fn parallel_writers_lose_nothing_and_leave_no_lock() {
    let folder = Folder::new();
    folder.write("mine.yaml", "");
    let ids: Vec<_> = (0..6).map(|number| format!("mine-{number}")).collect();
    let case = |id: &str| -> CaseText {
        let document = robots_conformance::files::Document::new("", own_case(id, "A.")).unwrap();
        document.parse::<CaseFile>().unwrap().cases.remove(0)
    };
    std::thread::scope(|scope| {
        for id in &ids {
            scope.spawn(|| CaseFile::append(&folder.path("mine.yaml"), &case(id)).unwrap());
        }
    });
    for taken in ["star-passes-false-start", "With-CRLF", "mine-0"] {
        assert!(CaseFile::append(&folder.path("mine.yaml"), &case(taken)).is_err());
    }
    std::thread::scope(|scope| {
        for id in &ids {
            let line = format!("test --parser robotxt --cases mine.yaml --case {id} --write-known-failures");
            let folder = &folder;
            scope.spawn(move || folder.run(0, &line));
        }
    });
    folder.run(0, "test --parser robotxt --cases mine.yaml --topic mine").says("6 failed as known");
    assert_eq!(folder.path("").read_dir().unwrap().count(), 2);
}

#[test]
fn known_failures_may_end_in_yml() {
    let folder = Folder::new();
    folder.write("robotxt.known-failures.yml", "");
    folder.write("mine.yaml", own_case("mine", "A."));
    let test = "test --parser robotxt --cases mine.yaml --topic mine";
    folder.run(0, &format!("{test} --write-known-failures"));
    folder.run(0, test);
    assert!(!folder.path(KNOWN).exists());
    folder.write(KNOWN, "");
    folder.run(2, test).says("keep one");
}

#[cfg(unix)]
#[test]
fn linked_folders_of_cases_are_read_once() {
    let folder = Folder::new();
    folder.write("elsewhere/mine.yaml", own_case("mine", "A."));
    folder.write("cases/readme.txt", "");
    let link = |target, name| std::os::unix::fs::symlink(folder.path(target), folder.path(name)).unwrap();
    link("elsewhere", "cases/a");
    link("elsewhere", "cases/b");
    link("cases", "cases/loop");
    folder.run(1, "test --parser robotxt --cases cases --topic mine").says("Of 1 case");
    link("gone", "cases/c");
    folder.run(2, "test --parser robotxt --cases cases --topic mine").says("cannot read");
}

#[test]
fn a_named_case_is_never_dropped() {
    let line = "test --parser reference --topic wildcards --case star-passes-false-start,with-cr";
    Folder::new().run(2, line).says("`with-cr` is outside");
}

#[test]
fn a_users_text_gives_no_commands_to_ci_and_any_id_can_be_pasted() {
    let folder = Folder::new();
    folder.write("mine.yaml", own_case("type", r#""::error::a\n  ::error::b ##[error]c""#));
    let test = "test --parser robotxt --cases mine.yaml --topic mine";
    assert_inert(folder.run(1, test).says("fn wrong_on_2_2_2_no_match()"));
    assert_inert(&folder.run(1, &format!("{test} --format junit")));
    assert_inert(&folder.run(2, "test --parser robotxt --case 'a\n::error::b'"));
    folder.write(KNOWN, "version: 1\nfailures:\n- cause: a\n  cases:\n  - {id: \"a\\n::error::b\", answers: []}\n");
    assert_inert(folder.run(1, test).says("unknown cases"));
}

#[test]
fn files_of_the_first_release_load_whole() {
    let (folder, fixtures) = (Folder::new(), root().join("crates/cli/tests/fixtures/0.1.0"));
    let results = Results::open(&fixtures.join("robotstxt-results.json")).unwrap();
    let saved: serde_json::Value =
        serde_json::from_slice(&std::fs::read(fixtures.join("robotstxt-results.json")).unwrap()).unwrap();
    assert_eq!(serde_json::json!(results.parsers[0].cases), saved["parsers"][0]["cases"]);
    for name in ["hostile-own-cases.yaml", "robotstxt-pins.yaml"] {
        folder.write(name, std::fs::read(fixtures.join(name)).unwrap());
    }
    let test = "test --parser robotstxt --cases hostile-own-cases.yaml --known-failures robotstxt-pins.yaml";
    folder
        .run(0, &format!("{test} --case old-crash,hundred-stars-long-path,with-bom"))
        .says("1 passed, 2 failed as known");
}
