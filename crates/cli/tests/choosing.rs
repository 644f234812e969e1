//! What `survey` tells someone who chooses a parser: the changes of a switch, and the figures on real files.

mod common;

use common::{COMMAND, Folder, root};
use serde_json::{Value, json};

/// robotxt keeps the version in the token, and so allows `/a`.
const VERSIONED: &str = "User-agent: bot/1.0\nDisallow: /a\n";

fn from(baseline: &str) -> String {
    let command = shlex::try_join([COMMAND, "serve", baseline]).unwrap();
    format!("--baseline {}", shlex::try_quote(&command).unwrap())
}

fn sites() -> Folder {
    let folder = Folder::new();
    folder.write("files/a.org", VERSIONED);
    folder.write("files/b.org/robots.txt", VERSIONED);
    folder.write("files/c.org.txt", "User-agent: *\nDisallow: /a\n");
    folder.write("urls.txt", "/a\n/b\n");
    folder
}

fn column<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap()).collect()
}

#[test]
fn a_switch_lists_each_change_with_its_side_and_fault() {
    let folder = sites();
    let worse = format!("survey files --agent bot --urls urls.txt --parser robotxt {}", from("reference"));
    let survey = folder.run(1, &format!("{worse} --format json")).json();
    assert_eq!(column(&survey["changes"], "url"), ["https://a.org/a", "https://b.org/a"]);
    let change = &survey["changes"][0];
    let fields = ["agent", "before", "after", "right", "fault"].map(|field| change[field].as_str().unwrap());
    assert_eq!(fields, ["bot", "disallow", "allow", "before", "version-kept"]);
    assert_eq!((&survey["files"], &survey["parsers"][0]["compared"]), (&json!(3), &json!(6)));
    folder.run(1, &worse).says("newly fetched  now wrong   https://a.org/a for bot").says("2 changes in 2 of 3 files");

    let better = format!("survey files --agent 'bot/2.0 (+x)' --urls urls.txt --parser reference {}", from("robotxt"));
    folder.run(0, &better).says("newly blocked  now right   https://b.org/a for bot (version-kept)");
    assert!(!folder.run(0, &format!("{better} --list fetched")).out.contains("https://"));
    let same = folder.run(0, &format!("survey files --parser robotxt {} --format json", from("robotxt")));
    assert_eq!(same.json()["changes"], json!([]));
}

#[test]
fn a_url_is_asked_of_its_own_site_however_the_list_was_saved() {
    let folder = sites();
    let response = format!("HTTP/1.1 200 OK\r\n\r\n{VERSIONED}");
    let head = "WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: http://d.org/robots.txt";
    folder.write("files/crawl.warc", format!("{head}\r\nContent-Length: {}\r\n\r\n{response}\r\n\r\n", response.len()));
    folder.write("urls.txt", "\u{FEFF}https://A.org/a1\r\n\r\n  d.org/a2 \r\n# ours\r\nhttps://e.org/a\r\nd.org/a2");
    let survey = format!("survey files --agent bot --urls urls.txt --parser reference {}", from("robotxt"));
    let run = folder.run(0, &format!("{survey} --format json"));
    assert_eq!(column(&run.json()["changes"], "url"), ["https://A.org/a1", "https://d.org/a2"]);
    assert_eq!(run.says("no file is of that host: e.org").json()["passed_over"]["other_sites"], 2);

    folder.write("files/unnamed", VERSIONED);
    assert_eq!(folder.run(0, &format!("{survey} --format json")).json()["disagreements"], 5);
    folder.run(2, "survey files/c.org.txt --urls urls.txt --parser robotxt").says("no file is of a site in the list");
    folder.write("urls.txt", "/a\r\n\r\nftp://a.org/\r\n");
    folder.run(2, &survey).says("urls.txt:3: `ftp://a.org/` is neither a path nor a URL");
    folder.write("urls.txt", "\n");
    folder.run(2, &survey).says("has no path and no URL");
}

#[test]
fn shards_of_a_switch_merge_and_other_questions_do_not() {
    let folder = sites();
    let survey = format!("survey files --urls urls.txt --parser reference {} --format json", from("robotxt"));
    let whole = folder.run(0, &format!("{survey} --agent bot")).json();
    folder.write("1.json", folder.run(0, &format!("{survey} --agent bot --shard 1/2")).out);
    folder.write("2.json", folder.run(0, &format!("{survey} --agent bot --shard 2/2")).out);
    let merged = folder.run(0, "merge 2.json 1.json --format json").json();
    assert_eq!((&merged["changes"], &merged["parsers"]), (&whole["changes"], &whole["parsers"]));
    assert_eq!(folder.run(0, "merge 1.json 2.json --format csv").out.lines().count(), 3);
    folder.run(2, "report --survey 1.json").says("without --baseline");
    folder.write("2.json", folder.run(0, &format!("{survey} --agent other --shard 2/2")).out);
    folder.run(2, "merge 1.json 2.json").says("another --baseline, --agent");
}

#[test]
fn a_cell_stays_text() {
    let folder = Folder::new();
    folder.write("=1+1", VERSIONED);
    folder.write("urls.txt", "/a,\"b\u{1b}\n");
    let survey = format!("survey =1+1 --agent bot --urls urls.txt --parser reference {} --format csv", from("robotxt"));
    folder
        .run(0, &survey)
        .says(r#""","'=1+1","bot","https://example.com/a,""b\x1B","allow","disallow","newly blocked""#);
}

#[cfg(unix)]
#[test]
fn a_fault_without_a_cause_is_explained_and_a_refusal_costs_one_url() {
    let folder = Folder::new();
    folder.write("a.org", "User-agent: *\nDisallow: /a # b # c\nDisallow: /d\n");
    folder.write("urls.txt", "/a\n/d\n/refused\n");
    let adapter = r##"
import base64, json, re, subprocess, sys
inner = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
inner.stdout.readline()
print('{"protocol":1,"name":"mine"}', flush=True)
for line in sys.stdin:
    request = json.loads(line)
    robots = re.sub(rb"[^\r\n]*#[^\r\n]*#", b"#", base64.b64decode(request["robots"]))
    print(json.dumps({**request, "robots": base64.b64encode(robots).decode()}), file=inner.stdin, flush=True)
    reply = inner.stdout.readline().strip()
    print('{"rejected":"no"}' if "/refused" in line else reply, flush=True)
"##;
    folder.write("mine.py", adapter);
    let command = shlex::try_join(["python3", "mine.py", COMMAND, "serve", "reference"]).unwrap();
    let command = shlex::try_quote(&command).unwrap();
    let line =
        format!("survey a.org --timeout 200 --urls urls.txt --command {command} {} --format json", from("reference"));
    let survey = folder.run(1, &line).json();
    assert_eq!(column(&survey["changes"], "url"), ["https://a.org/a"]);
    assert!(column(&survey["changes"], "fault")[0].contains("comment"), "{survey}");
    assert_eq!(column(&survey["unanswered"], "url"), ["https://a.org/refused"]);
    assert_eq!(column(&survey["unanswered"], "after"), ["rejected"]);
}

#[test]
fn the_headline_leaves_out_unusual_spellings_and_each_figure_lists_its_files() {
    let folder = Folder::new();
    // The spellings are drawn from a file's bytes, so only some of these get any.
    (0..20).for_each(|number| {
        folder.write(&format!("files/{number}"), format!("User-agent: *\nDisallow: /user{number}\n"))
    });
    folder.write("files/versioned", VERSIONED);
    let survey = |figure: &str| {
        folder.run(0, &format!("survey files --parser texting_robots --format json --list {figure}")).json()
    };
    let wrong = survey("wrong");
    let totals = &wrong["parsers"][0]["totals"];
    assert_eq!(totals["wrong"], 1);
    assert!(column(&wrong["listed"], "file").iter().all(|file| file.ends_with("versioned")));
    assert_eq!(column(&survey("version-kept")["listed"], "id"), ["version-kept"]);
    let unusual = survey("unusual");
    assert!(totals["unusual"].as_u64() > Some(0));
    assert_eq!(totals["unusual"], column(&unusual["listed"], "file").len());
    assert!(column(&unusual["listed"], "asked").iter().all(|asked| asked.contains('%')));
    folder.run(0, "survey files --parser texting_robots").says("wrong on 1 of 21 files");
    folder
        .run(0, "survey files --parser texting_robots --format csv")
        .says(r#""texting_robots","fault","version-kept""#);

    // The user's own spellings are real ones.
    folder.write("urls.txt", "/u%73er1\n");
    folder
        .run(0, "survey files --parser texting_robots --urls urls.txt --agent otherbot")
        .says("wrong on 1 of 21 files");
}

#[test]
fn a_survey_of_release_0_1_0_claims_no_total_that_it_lacks() {
    let folder = Folder::new();
    folder.write("old.json", std::fs::read(root().join("crates/cli/tests/fixtures/0.1.0/survey-whole.json")).unwrap());
    folder.write("files/a", VERSIONED);
    folder.write("new.json", folder.run(0, "survey files --parser robotxt --format json").out);
    folder.run(0, "merge old.json new.json").says("differs on 4 of 5 files");
}
