//! `--python` and `--node`: a user's own function, with no adapter script.

mod common;

use common::{COMMAND, Folder};

/// It knows `Disallow: /a` and no more, which is enough to pass `CASE`.
const PYTHON: &str = "def allows(robots, agent, url):\n    return not (b'Disallow: /a' in robots and '/a' in url)\n";
const JAVASCRIPT: &str = "(robots, agent, url) => !(robots.includes('Disallow: /a') && url.includes('/a'))";
const CASE: &str = "--cases own.yaml --topic own";

fn folder() -> Folder {
    let folder = Folder::new();
    let checks = "[{disallow: /a}, {allow: /b}, {delay: 5}, {sitemaps: []}, {rate: 3/20}]";
    let robots = r"'User-agent: *\nDisallow: /a\nCrawl-delay: 5\nRequest-rate: 3/20\n'";
    let case =
        format!("{{id: mine, fact: It works., level: must, sources: [mine], robots: {robots}, checks: {checks}}}");
    folder.write("own.yaml", format!("version: 1\ntopic: own\ncases: [{case}]\n"));
    folder
}

#[track_caller]
fn judged(folder: &Folder, parser: &str) -> (String, u64) {
    let document = folder.run(0, &format!("test {parser} {CASE} --format json")).json();
    let parser = &document["parsers"][0];
    (parser["name"].as_str().unwrap().into(), parser["cases"][0]["judged"]["must"].as_u64().unwrap())
}

#[test]
fn a_python_function_is_found_by_module_or_file_and_may_print() {
    let folder = folder();
    folder.write("protocol.py", format!("import os\nprint('hello')\nos.write(1, b'from C\\n')\n{PYTHON}"));
    folder.write("src/pack/__init__.py", PYTHON);
    folder.write("src/pack/inner.py", "from . import allows\n");
    assert_eq!(judged(&folder, "--python protocol:allows"), ("protocol".into(), 2));
    assert_eq!(judged(&folder, "--python src/pack/inner.py:allows"), ("pack.inner".into(), 2));
    assert_eq!(judged(&folder, "--python pack:allows --python-path ."), ("pack".into(), 2));
}

#[test]
fn a_class_declares_features_by_its_methods() {
    let folder = folder();
    let python = "
class Parser:
    name, supports, rejects = 'mine', ['caller-normalises'], KeyError
    def __init__(self, robots, agent): self.robots = robots if b'#' not in robots else {}[0]
    def allows(self, url): return allows(self.robots, '', url)
    def crawl_delay(self): return 5
    def request_rate(self): return 3, 20
    def sitemaps(self): return iter([])
";
    folder.write("mine.py", format!("{PYTHON}{python}"));
    let javascript = "
export default class {
  static name = 'mine'; static supports = ['caller-normalises']; static rejects = [RangeError];
  constructor(robots) { if (robots.includes('#')) throw new RangeError('no'); this.robots = robots; }
  async allows(url) { return allows(this.robots, '', url); }
  crawlDelay() { return 5; }
  requestRate() { return { requests: 3, seconds: 20 }; }
  sitemaps() { return []; }
}";
    folder.write("class.mjs", format!("const allows = {JAVASCRIPT};{javascript}"));
    folder.write("robots.txt", "# a comment\n");
    for parser in ["--python mine:Parser", "--node class.mjs"] {
        assert_eq!(judged(&folder, parser), ("mine".into(), 5));
        folder.run(0, &format!("test {parser} {CASE} --format json")).says("caller-normalises");
        folder.run(0, &format!("explain robots.txt /a --agent a {parser}")).says("rejected");
    }
}

#[test]
fn a_javascript_function_is_found_in_either_kind_of_module() {
    let folder = folder();
    for (file, export) in [
        ("a.cjs", "module.exports ="),
        ("a.js", "console.log('hello'); process.stdout.write('again\\n'); exports.allows ="),
        ("a.mjs", "await null; export default async"),
        ("b/a.mjs", "export const allows ="),
    ] {
        folder.write(file, format!("{export} {JAVASCRIPT};"));
        assert_eq!(judged(&folder, &format!("--node {file}")), ("a".into(), 2));
    }
}

#[test]
fn a_mistake_is_named() {
    let folder = folder();
    folder.write("mine.py", format!("{PYTHON}def forgets(robots, agent, url): pass\nclass Empty: pass\n"));
    folder.write("raises.py", "\n1 / 0\n");
    folder.write("needs.py", "import absent\n");
    folder.write("typo.py", "def (\n");
    folder.write("empty/readme", "");
    folder.write("throws.js", "throw new RangeError('too far');");
    folder.write("nothing.js", "exports.other = 1;");
    folder.write("forgets.js", "module.exports = () => {};");
    for (status, parser, words) in [
        (2, "--python mine", "write MODULE:FUNCTION"),
        (2, "--python absent:allows", "No module named 'absent'. It is neither in"),
        (2, "--python absent.py:allows", "there is no file"),
        (2, "--python mine:other", "mine.py has no function or class other"),
        (2, "--python mine:Empty", "needs a method allows"),
        (2, "--python raises:allows", "raises.py:2)"),
        (2, "--python needs:allows", "importing needs raised ModuleNotFoundError"),
        (2, "--python typo:allows", "(typo.py, line 1)"),
        (2, "--python mine:allows --interpreter no-python", "cannot run `no-python`"),
        (2, "--python mine:allows --python-path empty", "nothing was imported from"),
        (2, "--python mine:allows --node forgets.js", "name one parser"),
        (1, "--python mine:forgets", "the verdict is of type NoneType; return True or False"),
        (2, "--node absent.js", "there is no file"),
        (2, "--node throws.js", "loading throws.js threw RangeError: too far"),
        (2, "--node nothing.js", "exports no function or class"),
        (1, "--node forgets.js", "the verdict is of type undefined; return true or false"),
    ] {
        folder.run(status, &format!("test {parser} {CASE}")).says(words);
    }
}

#[test]
fn another_folder_serves_as_the_baseline() {
    let folder = folder();
    // The release has a `tests` package too, from before the adapter was written.
    folder.write("released/tests/__init__.py", "");
    folder.write("tests/__init__.py", "");
    folder.write("tests/adapter.py", "from mine import allows\n");
    folder.write("released/mine.py", PYTHON);
    let serve = [COMMAND, "serve", "--python", "tests/adapter.py:allows", "--python-path", "released"];
    let baseline = shlex::try_quote(&shlex::try_join(serve).unwrap()).unwrap().into_owned();
    let fuzz = format!("fuzz --python tests/adapter.py:allows --baseline {baseline} --seed 1 --inputs 20");
    folder.write("mine.py", PYTHON);
    folder.run(0, &fuzz).says("0 regressions");
    folder.write("mine.py", PYTHON.replace("return not", "return b'Allow' not in robots and not"));
    folder.run(1, &fuzz);
}
