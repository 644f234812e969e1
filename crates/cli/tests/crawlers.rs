//! `test --crawler`, and fetchers that answer nothing else, on variations of the bench's sound crawler.

#![cfg(unix)]

mod common;

use common::{Folder, root};

const FEW: &str = "--case status-200-own-group,query-is-matched,status-404-allows";

/// A folder with `mine.py`: the sound crawler, with these lines in its class.
fn crawler(methods: &str) -> Folder {
    let folder = Folder::new();
    let methods: String = methods.lines().map(|line| format!("    {line}\n")).collect();
    let script = format!(
        "import os, subprocess, sys, time\nsys.dont_write_bytecode = True\nsys.path.insert(0, {:?})\n\
         from crawler import *\nclass Mine(Crawler):\n    pass\n{methods}\n\
         agent, start = sys.argv[1:]\nlinks = start.startswith('http')\n\
         Mine(agent, links).crawl([start] if links else open(start, encoding='utf-8').read().split())\n",
        root().join("bench")
    );
    folder.write("mine.py", script);
    folder
}

fn test(start: &str, options: &str) -> String {
    format!("test --crawler 'python3 mine.py {{agent}} {start}' {options}")
}

#[test]
fn a_failure_shows_the_requests_and_can_be_accepted() {
    let folder = crawler("def visit(self, url):\n    self.request(url, 'HEAD')\n    super().visit(url)");
    let run = folder.run(1, &test("{urls}", "--case status-200-rules-apply"));
    run.says("HEAD /a -> 200, before robots.txt was read").says("GET /robots.txt -> 200");
    folder.run(0, &test("{urls}", &format!("{FEW} --write-known-failures"))).says("mine.known-failures.yaml");
    folder.run(0, &test("{urls}", FEW)).says("failed as known");
}

#[test]
fn a_fixed_token_is_put_into_the_cases_and_an_unknown_one_is_an_error() {
    let folder = crawler("");
    let command = format!("test --crawler 'python3 mine.py Acme {{url}}' {FEW}");
    folder.run(2, &command).says("--agent Acme");
    folder.run(0, &format!("{command} --agent Acme")).says("3 passed");
    folder.run(1, &format!("{command} --agent Other")).says("status-200-own-group");
}

#[test]
fn what_a_crawler_never_fetches_is_not_asked_and_fetching_nothing_is_an_error() {
    let folder = crawler("def allows(self, url):\n    return '?' not in url and super().allows(url)");
    folder.run(0, &test("{urls}", FEW)).says("does not fetch the URL even when nothing forbids it");
    crawler("def visit(self, url):\n    sys.exit('no licence')").run(2, &test("{url}", FEW)).says("no licence");
    folder.run(2, "test --crawler 'python3 mine.py'").says("add {urls}");
}

#[test]
fn a_url_that_is_respelt_is_judged_as_it_is_requested() {
    let folder = crawler("def visit(self, url):\n    super().visit(url.lower())");
    let case = "{id: mine, fact: Case matters., level: must, clause: 2.2.2-path-case, robots: 'User-agent: *\\nDisallow: /a\\n', \
                checks: [allow: /A, allow: /B, disallow: /aB]}";
    folder.write("own.yaml", format!("version: 1\ntopic: own\ncases: [{case}]\n"));
    let run = folder.run(0, &test("{urls}", "--cases own.yaml --topic own"));
    run.says("must 2/2").says("1 check: the crawler requests the URL in a spelling that has another answer");
}

#[test]
fn a_crawler_that_keeps_to_one_origin_is_asked_even_where_everything_is_disallowed() {
    let folder = crawler(
        "def links(self, page):\n    return [x for x in super().links(page) if self.site(x) == self.site(page.url)]",
    );
    let run = folder.run(0, &test("{url}", "--case own-choice-of-page-disallowed,status-200-rules-apply"));
    run.says("must 5/5").says("each site had a crawl of its own");
}

#[test]
fn a_site_that_kills_the_crawler_is_blamed_alone() {
    let folder = crawler("def policy(self, r):\n    r.status == 404 and os.abort()\n    return super().policy(r)");
    folder.run(1, &test("{urls}", FEW)).says("2 passed, 1 failed").says("crashed").says("status-404-allows");
}

#[test]
fn a_wrong_answer_that_does_not_show_again_is_no_failure() {
    let once = "def allows(self, url):\n    mark = sys.argv[0] + '.done'\n    \
                if '?' in url and not super().allows(url) and not os.path.exists(mark):\n        \
                return bool(open(mark, 'w'))\n    return super().allows(url)";
    let folder = crawler(once);
    folder.run(0, &test("{urls}", FEW));
    assert!(folder.path("mine.py.done").exists());
}

#[test]
fn a_crawler_that_waits_to_retry_is_neither_blamed_nor_praised() {
    let folder = crawler("def on_error(self, error):\n    time.sleep(600)");
    let run = folder.run(0, &test("{urls}", "--case reset-connection-disallows,status-404-allows --timeout 1"));
    run.says("1 passed, 1 skipped").says("still waiting");
}

#[cfg(target_os = "linux")]
#[test]
fn each_crawl_has_an_empty_folder_and_leaves_no_process() {
    let folder = crawler(
        "def crawl(self, urls):\n    assert not os.listdir()\n    open('litter', 'w')\n    \
         child = subprocess.Popen(['sleep', '600'], start_new_session=True)\n    \
         print(child.pid, file=open(sys.argv[0] + '.pids', 'a'), flush=True)\n    super().crawl(urls)",
    );
    folder.run(0, &test("{urls}", FEW));
    for pid in folder.read("mine.py.pids").lines() {
        let command = std::fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default();
        assert!(!command.starts_with(b"sleep"), "{pid} is left");
    }
}

#[test]
fn a_delay_is_measured_only_if_it_is_declared() {
    let (case, hasty) =
        ("--case delay-may-be-under-one-second,delay-may-be-fraction", crawler("def wait(self, url):\n    pass"));
    crawler("").run(0, &test("{urls}", &format!("{case} --crawl-delay"))).says("2 passed");
    hasty.run(1, &test("{urls}", &format!("{case} --crawl-delay"))).says("no delay");
    hasty.run(2, &test("{urls}", case)).says("does not declare `crawl-delay`");
}

#[test]
fn crawlers_have_a_table_of_their_own() {
    let folder = crawler("");
    let run = folder.run(0, &format!("report --parser robotxt --crawler 'python3 mine.py {{agent}} {{url}}' {FEW}"));
    let (parsers, crawlers) = run.out.split_once("Crawler ").unwrap();
    assert!(parsers.contains("robotxt") && !parsers.contains("mine") && crawlers.contains("mine"), "{}", run.out);
}

#[test]
fn an_adapter_that_only_fetches_is_asked_the_matching_cases_and_is_fuzzed() {
    let folder = crawler("");
    let script = folder.read("mine.py").split("agent, start =").next().unwrap().to_owned()
        + "import json\n\
           print(json.dumps({'protocol': 1, 'name': 'mine', 'supports': ['fetch', 'no-check']}), flush=True)\n\
           for ask in map(json.loads, sys.stdin):\n    \
               assert ask['op'] == 'fetch' and all(x.startswith(ask['robots_url'][:-11]) for x in ask['urls'])\n    \
               mine = Mine(ask['agent'], False)\n    \
               urls = [x.partition('?')[0] if sys.argv[1:] else x for x in ask['urls']]\n    \
               print(json.dumps({'allowed': [mine.allows(x) for x in urls]}), flush=True)\n";
    folder.write("mine.py", script);
    let cases = format!("{FEW},each-port-has-its-own-file");
    folder.run(0, &format!("test --command 'python3 mine.py' {cases}")).says("4 passed");
    folder.run(1, &format!("test --command 'python3 mine.py no-query' {cases}")).says("query-is-matched");
    folder.run(0, "fuzz --command 'python3 mine.py' --inputs 100 --seed 1");
    folder.run(1, "fuzz --command 'python3 mine.py no-query' --inputs 100 --seed 1").says("query-dropped");
}
