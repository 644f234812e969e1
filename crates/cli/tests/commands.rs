//! Each subcommand, as a user runs it.

mod common;

use common::Folder;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

const PDF: &str = "User-agent: *\nDisallow: /*.pdf\n";

#[test]
fn the_reference_passes_every_case_and_differs_on_none() {
    let results = Folder::new().run(0, "test --parser reference --format json").json();
    let cases = results["parsers"][0]["cases"].as_array().unwrap();
    let is_for_crawlers = |case: &serde_json::Value| {
        case["status"] == "skipped" && case["skipped"][0][1] == "only a crawler requests pages"
    };
    assert!(cases.len() > 700 && cases.iter().all(|case| case["status"] == "passed" || is_for_crawlers(case)));
}

#[test]
fn a_faulty_parser_fails_until_its_failures_are_known() {
    let folder = Folder::new();
    let test = "test --parser robotstxt --topic wildcards";
    folder.run(1, test).says("FAULT 1 of ").says("star-stops-at-first-byte").says("What to fix");
    folder.run(1, &format!("{test} --all")).says("> 2 | Disallow: /*.pdf").says("https://example.com/v1.2/a.pdf");
    folder
        .run(1, &format!("{test} --format junit"))
        .says("<failure message=\"/v1.2/a.pdf: expected disallow, got allow\"");
    folder.run(0, &format!("{test} --write-known-failures"));
    folder.run(0, test).says("failed as known");
    let known = folder.read("robotstxt.known-failures.yaml");
    folder
        .run(1, "test --parser robotxt --topic wildcards --known-failures robotstxt.known-failures.yaml")
        .says("passes now");
    folder.write("robotstxt.known-failures.yaml", known.replace("a.pdf => allow", "a.pdf => crashed"));
    folder.run(1, test).says("has changed").says("- /v1.2/a.pdf => crashed");
    folder.write(
        "robotstxt.known-failures.yaml",
        known.replacen("  cases:\n", "  cases:\n  - {id: gone, answers: []}\n", 1),
    );
    folder.run(1, test).says("unknown cases: gone");
}

#[test]
fn wrong_use_is_refused_with_the_remedy() {
    let folder = Folder::new();
    for (line, words) in [
        ("test", "name one parser"),
        ("test --parser nobody", "one of reference"),
        ("test --parser protego", "robots-conformance install"),
        ("test --parser reference --topic nothing", "the topics are"),
        ("test --parser reference --case nothing", "--list"),
        ("test --parser reference --topic tags --level must", "no case"),
        ("test --parser robotxt --topic tags", "could be asked"),
        ("test --parser reference --known-failures nothing.yaml", "--write-known-failures"),
        ("test --command no-such-program", "does not start"),
        ("report --require-all --topic tutorials --parser robots-parser", "install"),
        ("explain nothing.txt /", "cannot read nothing.txt"),
        ("survey nothing", "cannot read nothing"),
        ("survey . --parser robotxt", "found no robots.txt"),
        ("survey . --shard 3/2", "I from 1 to N"),
    ] {
        folder.run(2, line).says(words);
    }
}

#[test]
fn explain_marks_the_line_and_names_each_cause() {
    let folder = Folder::new();
    folder.write("robots.txt", PDF);
    let explain = "explain robots.txt --built-in --agent 'Mozilla/5.0 (compatible; Googlebot/2.1)' /v1.2/a.pdf";
    folder
        .run(0, explain)
        .says("> 2 | Disallow: /*.pdf")
        .says("Googlebot /v1.2/a.pdf: disallow")
        .says("RFC 9309 §2.2.3")
        .says("allow  star-stops-at-first-byte");
    folder.write(
        "robots.txt",
        [0xFF, 0xFE].into_iter().chain(PDF.bytes().flat_map(|byte| [byte, 0])).collect::<Vec<_>>(),
    );
    folder.run(0, explain).says("save it as UTF-8");
    folder.write("page.html", "<meta name=robots content=noodp><!-- <meta name=robots content=none> -->");
    folder
        .run(0, "explain page.html --page --header 'X-Robots-Tag: examplebot: nofollow' --parser reference")
        .says("directives: [nofollow, noodp]");
}

#[test]
fn serve_speaks_protocol_1() {
    let mut child = Folder::new()
        .command("serve cylon")
        .current_dir(".")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let check = |robots: &[u8]| {
        format!(
            r#"{{"op":"check","robots":{},"agent":"a","urls":["https://example.com/a"]}}"#,
            robots_report::export::base64(robots)
        )
    };
    let requests = [
        check(b"User-agent: *\nDisallow: /a\nCrawl-delay: 5\n"),
        check(b"\xE9"),
        check("Allow: /é".as_bytes()),
        String::new(),
        r#"{"op":"dance"}"#.into(),
    ];
    child.stdin.take().unwrap().write_all(requests.join("\r\n").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let expected = [
        r#"{"protocol":1,"name":"cylon","version":"0.3.3","supports":["crawl-delay"],"notes":["It takes the path and query, not the URL."]}"#,
        r#"{"allowed":[false],"crawl_delay":5.0}"#,
        r#"{"rejected":"#,
        r#"{"crashed":"panicked"#,
        r#"{"unsupported":"#,
    ];
    let replies = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success()
            && replies.lines().count() == 5
            && replies.lines().zip(expected).all(|(line, start)| line.starts_with(start)),
        "{replies}"
    );
}

#[test]
fn a_finding_is_new_once_and_can_become_a_case() {
    let folder = Folder::new();
    let fuzz = "fuzz --parser robotxt --seed 1 --inputs 300 --format json";
    let findings = |jobs| folder.run(1, &format!("{fuzz} --jobs {jobs}")).json()["findings"].clone();
    assert_eq!(findings(1), findings(2));
    assert!(
        findings(1)
            .as_array()
            .unwrap()
            .iter()
            .any(|finding| finding["kind"] == "fault" && finding["cause"] == "version-kept" && finding["hits"] != 0)
    );
    for name in ["version-kept", "slash-added-before-star"] {
        folder.run(0, &format!("promote robots-findings/robotxt/{name}.yaml --into mine.yaml --id my-{name}"));
    }
    folder
        .run(2, "promote robots-findings/robotxt/slash-added-before-star.yaml --into mine.yaml --id my-slash-added-before-star")
        .says("there already");
    folder.run(1, "test --cases mine.yaml --topic mine --parser robotxt").says("2 failed");
    folder.run(0, "test --cases mine.yaml --topic mine --parser reference");
    folder
        .run(0, "fuzz --parser robotxt --replay robots-findings/robotxt/slash-added-before-star.yaml --accept")
        .says("1 new fault.");
    folder.run(0, "fuzz --parser robotxt --replay robots-findings --accept");
    folder.run(0, fuzz);
}

#[test]
fn the_fuzzer_honours_known_failures_and_accuses_no_sound_parser() {
    let folder = Folder::new();
    folder.run(0, "fuzz --parser reference --seed 1 --inputs 200");
    folder.run(0, "test --parser fast-robots --write-known-failures");
    folder.run(0, "fuzz --parser fast-robots --seed 1 --inputs 300 --all").says("known version-kept");
}

#[test]
fn merged_shards_give_the_figures_of_one_survey() {
    let folder = Folder::new();
    (0..9).for_each(|number| {
        folder.write(&format!("files/{number}"), format!("{PDF}User-agent: bot/{number}\nDisallow: /{number}\n"))
    });
    let survey = "survey files --parser robotstxt --parser robotxt --format json";
    let whole = folder.run(0, survey).json();
    (1..=2).for_each(|shard| {
        folder.write(&format!("{shard}.json"), folder.run(0, &format!("{survey} --shard {shard}/2")).out)
    });
    let merged = folder.run(0, "merge 1.json 2.json --format json").json();
    assert_eq!(
        (&merged["parsers"], &merged["files"], &merged["unexplained"]),
        (&whole["parsers"], &9.into(), &0.into())
    );
    folder.run(1, "merge 1.json").says("1 of 2 shards").says("version-kept").says("exposure, not traffic");
    folder.run(2, "merge 1.json 1.json").says("merged already");
}

#[test]
fn compare_shows_what_broke_and_what_was_mended() {
    let folder = Folder::new();
    for (parser, status) in [("reference", 0), ("robotstxt", 1)] {
        folder
            .write(parser, folder.run(status, &format!("test --parser {parser} --topic wildcards --format json")).out);
    }
    folder
        .run(1, "compare reference robotstxt --format markdown")
        .says("**Broke**")
        .says("| /v1.2/a.pdf | disallow | allow | star-stops-at-first-byte |");
    folder.write("other", folder.run(0, "test --parser reference --topic agents --format json").out);
    folder.run(2, "compare reference other").says("no case in common");
    folder.run(0, "compare robotstxt reference").says("0 checks broke").says("Mended:");
}

#[test]
fn the_report_names_skipped_parsers_and_exits_0_however_they_score() {
    let folder = Folder::new();
    folder
        .run(0, "report --topic tutorials")
        .says("robots_txt")
        .says("skipped protego: run `robots-conformance install`");
    assert!(folder.read("robots-report/scoreboard.md").contains("- skipped protego"));
    assert!(folder.read("robots-report/badges/reference.svg").contains("partial run"));
    assert!(!folder.read("robots-report/index.html").contains("<script src"));
    folder.run(0, "compare robots-report/results.json robots-report/results.json");
}

#[test]
fn export_gives_plain_bytes() {
    let exported = Folder::new().run(0, "export --case star-passes-false-start").json();
    assert_eq!(exported["cases"][0]["robots"], robots_report::export::base64(PDF.as_bytes()));
    assert_eq!(
        exported["cases"][0]["checks"][0],
        serde_json::json!({ "agent": "examplebot", "level": "must", "url": "https://example.com/v1.2/a.pdf", "allowed": false })
    );
}

#[test]
fn colour_is_for_terminals_and_a_closed_pipe_is_no_panic() {
    let folder = Folder::new();
    let test = "test --parser robotstxt --topic wildcards";
    assert!(!folder.run(1, test).out.contains('\x1B'));
    let has_colour = |no_color| {
        folder
            .command(test)
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output()
            .unwrap()
            .stdout
            .contains(&0x1B)
    };
    assert!(has_colour("") && !has_colour("1"));
    for line in ["export", "completions bash", "test --list"] {
        let mut child = folder.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let folder = Folder::new();
    folder.write("known.yaml", "version: 1\nfailures: []\n");
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" test --parser robotxt --topic agents --known-failures known.yaml --write-known-failures";
    let output = std::process::Command::new("sh")
        .args(["-c", script, common::COMMAND])
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write known.yaml"), "{output:?}");
    assert_eq!(
        (folder.read("known.yaml").as_str(), folder.path("").read_dir().unwrap().count()),
        ("version: 1\nfailures: []\n", 1)
    );
}

#[test]
fn host_serves_one_case_on_fetching() {
    let folder = Folder::new();
    folder.run(2, "host star-passes-false-start").says("no case on fetching");
    let mut server = folder.command("host status-500-disallows").stdout(Stdio::piped()).spawn().unwrap();
    let first_line = |from: &mut dyn Read| BufReader::new(from).lines().next()?.ok();
    let status = first_line(server.stdout.as_mut().unwrap()).and_then(|address| {
        let mut stream = TcpStream::connect(address.strip_prefix("http://")?).ok()?;
        stream.write_all(b"GET /robots.txt HTTP/1.1\r\nHost: localhost\r\n\r\n").ok()?;
        first_line(&mut stream)
    });
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(status.unwrap().starts_with("HTTP/1.1 500"));
}
