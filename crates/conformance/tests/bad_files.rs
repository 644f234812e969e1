//! Users' files as they are really saved, and as they go wrong.

use robots_conformance::cases::Library;
use robots_conformance::files::{Document, MAX_YAML_BYTES, safe_name, write_atomically};
use robots_conformance::known::KnownFailures;
use robots_conformance::notation::{Text, encode};
use robots_conformance::results::Results;

const GOOD: &str = "\
version: 1
topic: mine
cases:
  - id: first
    fact: A fact.
    level: must
    clause: 2.2.2-prefix
    robots: |
      User-agent: *
      Disallow: /a
    checks:
      - disallow: /a
  - id: second
    fact: Another fact.
    level: open
    sources: [my notes]
    robots: 'Disallow: /b\\n'
    checks:
      - allow: /b
";

fn load(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my cases.yaml");
    std::fs::write(&path, bytes).unwrap();
    let mut library = Library::default();
    let loaded = Document::open(&path).and_then(|document| library.add(&document));
    loaded
        .map(|()| format!("{:?}", library.cases()))
        .map_err(|error| error.to_string().split_once("my cases.yaml").unwrap().1.to_owned())
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, place: &str, words: &str) {
    let message = load(text).unwrap_err();
    assert!(message.starts_with(place) && message.contains(words), "{message}");
}

#[test]
fn a_malformed_case_is_refused_with_its_line() {
    for (old, new, place, words) in [
        ("    level: open", "    levle: open", ":15:", "unknown field `levle`"),
        ("id: second", "id: first", ":13:", "repeated id `first`"),
        ("id: second", "id: with-crlf", ":13:", "repeated id"),
        ("id: second", "id: ../../x", ":13:", "bad id"),
        ("/b\\n", "/b\\q", ":17:", "bad escape `\\q"),
        ("/b\\n", "/b\\xE", ":17:", "bad escape"),
        ("/b\\n", "\\{3:a", ":17:", "never closed"),
        ("/b\\n", "\\{99999999999999999999999:a\\}", ":17:", "more than 16 MiB"),
        ("/b\\n", "\\{9999999999:\\}", ":17:", "more than 16 MiB"),
        ("level: open", "level: maybe", ":15:", "use must, should"),
        ("2.2.2-prefix", "9.9", ":4:", "unknown clause"),
        ("    sources: [my notes]\n", "", ":13:", "no source"),
        ("allow: /b\n", "allow: b\n", ":19:", "begin it with `/`"),
        ("- allow: /b", "- {allow: /b, delay: 1}", ":19:", "exactly one of"),
        ("- allow: /b", "- directives: []", ":19:", "does not fit"),
        ("version: 1", "version: 2", ":1:", "upgrade"),
        ("    level: open", "\tlevel: open", ":15:", "indented with spaces"),
        ("version: 1", "```yaml\nversion: 1", ":1:", "Markdown fence"),
        (GOOD, "", ":1:", "the file is empty"),
        ("    level: open", "    level: open\n    level: must", ":13:", "duplicate field"),
    ] {
        assert_refused(GOOD.replace(old, new), place, words);
    }
    assert_refused([GOOD.as_bytes(), b"# caf\xE9\n"].concat(), ":20:", "save the file as UTF-8");
}

#[test]
fn a_case_file_means_the_same_however_it_is_saved() {
    let clean = load(GOOD).unwrap();
    for saved in [
        GOOD.replace('\n', "\r\n"),
        format!("\u{FEFF}{GOOD}"),
        format!("\n\n{}\n\n", GOOD.replace("  - id", "\n  - id")),
        GOOD.trim_end().to_owned(),
        GOOD.replace("version: 1", "version: '1'"),
        GOOD.replace("must", "MUST").replace("id: first", "id: First").replace("2-prefix", "2-Prefix"),
    ] {
        assert_eq!(load(&saved).as_ref(), Ok(&clean), "{saved:?}");
    }
}

#[test]
fn oversized_nested_and_expanding_yaml_is_refused() {
    assert_refused(vec![b'#'; MAX_YAML_BYTES + 1], ":", "over the limit of 8 MiB");
    assert_refused(format!("cases: {}", "[".repeat(1 << 20)), ":1:", "nested past the limit");
    assert_refused(format!("cases: {}", "[']',".repeat(1 << 20)), ":1:", "limit");
    assert_refused(format!("cases:\n{}a", "- ".repeat(10_000)), ":2:", "limit");
    let laughs: String =
        (0..12).map(|level| format!("a{}: &a{0} [{}]\n", level + 1, format!("*a{level},").repeat(9))).collect();
    assert_refused(format!("a0: &a0 x\n{laughs}"), ":", "limit");
    assert_refused(
        format!("a: &a {}\nb: [{}]", "x".repeat(1 << 20), "*a,".repeat(100)),
        ":",
        "aliases expand past the limit",
    );
    assert_refused(
        GOOD.replace("      - allow: /b\n", &"      - allow: /\\{9000000:b\\}\n".repeat(9)),
        ":26:",
        "expand past 64 MiB",
    );
}

#[test]
fn bad_results_and_known_failures_name_their_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    for (text, words) in [
        (format!("{{\"version\":1,\"parsers\":[{{\"a\":{}", "[".repeat(100_000)), "recursion limit"),
        ("{\"version\":7}".into(), "upgrade"),
        (String::new(), "give a file saved by"),
    ] {
        std::fs::write(&path, text).unwrap();
        let message = Results::open(&path).unwrap_err().to_string();
        assert!(message.contains("saved:1:") && message.contains(words), "{message}");
    }
    std::fs::write(
        &path,
        "version: 1\nfailures:\n- cause: a\n  cases:\n  - {id: a, answers: []}\n  - {id: A, answers: []}\n",
    )
    .unwrap();
    assert!(KnownFailures::open(&path).unwrap_err().to_string().contains("saved:6: `a` is listed twice"));
    std::fs::write(&path, "# none yet\n").unwrap();
    assert_eq!(KnownFailures::open(&path).unwrap().ids().count(), 0);
}

#[test]
fn the_notation_folds_repeats_and_shows_what_is_invisible() {
    assert_eq!(encode(b" a b \n\t\xE9\\\xC3\xA9\xC2\xA0\r"), "\\x20a b\\x20\\n\\t\\xE9\\\\é\\xC2\\xA0\\r");
    assert_eq!(
        encode(format!("/{}$\n{}", "*a".repeat(40), "Allow: /\n".repeat(9)).as_bytes()),
        "/\\{40:*a\\}$\\n\\{9:Allow: /\\n\\}"
    );
    assert_eq!(Text::parse("a\\{3:/\\i,\\}b").unwrap().bytes(), b"a/0,/1,/2,b");
}

#[test]
fn a_name_cannot_leave_its_folder() {
    for (name, safe) in
        [("../../etc/x", "etc-x"), ("..", "unnamed"), ("C:\\a", "C-a"), ("WWW::RobotRules", "WWW-RobotRules")]
    {
        assert_eq!(safe_name(name), safe);
    }
}

#[cfg(unix)]
#[test]
fn a_write_keeps_links_and_permissions_and_leaves_nothing_else() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    std::fs::write(&file, "old").unwrap();
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    write_atomically(&link, "new").unwrap();
    assert_eq!(std::fs::read(&file).unwrap(), b"new");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
