//! The runner, the self-check and the known failures, on parsers with chosen faults.

use robots_conformance::cases::Library;
use robots_conformance::known::{KnownFailures, Standing};
use robots_conformance::results::{CaseResult, Status};
use robots_conformance::show::failure;
use robots_conformance::{About, Adapter, Answer, Feature, Level, Runner, Selection, judge, path_and_query};
use robots_reference::{Dialect, Robots, Switch};
use std::sync::LazyLock;

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(&[""; 0]).unwrap());

fn with(switches: &[Switch]) -> Adapter {
    let dialect: Dialect = switches.iter().copied().collect();
    Adapter::from_fn("mine", move |robots, agent, url| Robots::parse_with(robots, agent, dialect).allows(url))
}

fn run(adapter: Adapter, topic: &str, level: Option<Level>) -> Vec<CaseResult> {
    let mut runner = Runner::new(adapter, level).unwrap();
    let ids = Selection { level, topics: vec![topic.into()], ids: Vec::new() }.ids(&LIBRARY).unwrap();
    let mut results: Vec<_> = ids.into_iter().map(|id| runner.run(&LIBRARY, id).unwrap()).collect();
    runner.name_causes(&LIBRARY, &mut results).unwrap();
    results
}

fn failed(results: &[CaseResult]) -> Vec<&CaseResult> {
    results.iter().filter(|result| result.status == Status::Failed).collect()
}

#[test]
fn the_self_check_names_the_usual_mistakes() {
    let sound = |robots: &[u8], agent: &str, url: &str| Robots::parse(robots, agent).allows(url);
    for (adapter, words) in [
        (Adapter::from_fn("a", move |robots, agent, url| !sound(robots, agent, url)), "inverted"),
        (Adapter::from_fn("a", move |robots, agent, url| sound(robots, url, agent)), "swapped"),
        (
            Adapter::from_fn("a", move |robots, agent, url| !url.starts_with('/') || sound(robots, agent, url)),
            "takes a path",
        ),
    ] {
        assert!(Runner::new(adapter, None).err().unwrap().to_string().contains(words));
    }
    assert!(Runner::new(Adapter::from_fn("a", |_, _, _| true), None).is_ok());
}

#[test]
fn a_parser_that_cannot_read_cr_is_told_so_once() {
    let results = run(with(&[Switch::CrNotALineEnd]), "variants", None);
    let [only] = failed(&results)[..] else { panic!("{:?}", failed(&results)) };
    assert_eq!((only.id.as_str(), only.misses[0].heading().as_str()), ("with-cr", "cr-not-a-line-end"));
    assert!(only.example.as_ref().unwrap().of > 100);
}

#[test]
fn open_choices_never_fail_but_a_panic_on_one_does() {
    robots_conformance::contain_panics();
    let results = run(with(&[Switch::MisspeltKeys, Switch::KeysByPrefix]), "syntax", None);
    assert!(failed(&results).is_empty() && results.iter().any(|result| result.status == Status::Differs));
    let fragile = Adapter::from_fn("a", |robots, agent, url| {
        assert!(!String::from_utf8_lossy(robots).contains("Dissallow"));
        Robots::parse(robots, agent).allows(url)
    });
    assert!(
        failed(&run(fragile, "syntax", None))
            .iter()
            .any(|result| result.misses[0].level == Level::Open && result.misses[0].heading() == "crash")
    );
}

#[test]
fn a_parser_may_leave_normalising_to_its_caller() {
    let literal = || with(&[Switch::UrlEscapesKept, Switch::UrlHexCaseKept, Switch::UrlNonAsciiKept]);
    assert!(!failed(&run(literal(), "encoding", None)).is_empty());
    assert!(failed(&run(literal().declare(Feature::CallerNormalises), "encoding", None)).is_empty());
    let mut about = About::default();
    about.declare(Feature::CallerNormalises);
    assert!(about.remarks().concat().contains("leaves URL normalising to its caller"));
}

#[test]
fn known_failures_pin_the_answer_and_keep_the_authors_words() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("known.yaml");
    let standings = |results: &[CaseResult]| {
        let known = KnownFailures::open(&path).unwrap();
        results.iter().map(|result| known.standing(result, &LIBRARY)).filter(Standing::is_red).collect::<Vec<_>>()
    };
    let rewrite = |results: &[CaseResult]| KnownFailures::accept(results, &LIBRARY, &path).unwrap().ids().count();
    let faulty = run(with(&[Switch::FirstMatchWins]), "precedence", None);
    assert!(standings(&faulty).contains(&Standing::NewFailure { is_new_case: false }));
    let listed = rewrite(&faulty);
    assert_eq!((listed, standings(&faulty)), (failed(&faulty).len(), vec![]));
    assert_eq!(standings(&run(with(&[Switch::FirstMatchWins]), "precedence", Some(Level::Must))), []);
    assert!(
        standings(&run(with(&[]), "precedence", None)).iter().all(|standing| *standing == Standing::UnexpectedPass)
    );
    let refusing = Adapter::from_fn("a", |robots, agent, url| {
        if robots.len() > 40 { Err("no") } else { Ok(Robots::parse(robots, agent).allows(&path_and_query(url))) }
    });
    assert!(
        standings(&run(refusing, "precedence", None))
            .iter()
            .any(|standing| matches!(standing, Standing::Changed { .. }))
    );

    let edited = std::fs::read_to_string(&path)
        .unwrap()
        .replacen("reason: ''", "reason: 'See ticket #12. It''s #13 too.' # ask again", 1)
        .replacen("=> disallow", "=> disallow # hard", 1)
        .replace('\n', "\r\n");
    std::fs::write(&path, format!("\u{FEFF}# Ours.\r\n{edited}")).unwrap();
    // A run of other cases, or of fewer checks, loses nothing.
    assert_eq!(rewrite(&run(with(&[Switch::FirstMatchWins]), "agents", None)), listed);
    assert_eq!(rewrite(&run(with(&[Switch::FirstMatchWins]), "precedence", Some(Level::Must))), listed);
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(
        ["#12.", "#13", "# Ours.", "# ask again\n- cause: ", "  # hard\n  - id: "]
            .iter()
            .all(|words| text.matches(words).count() == 1),
        "{text}"
    );
    assert_eq!(standings(&faulty), []);

    std::fs::write(&path, text.replace('\n', "\r")).unwrap();
    assert_eq!((standings(&faulty), rewrite(&faulty)), (vec![], listed));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);

    let (before, seen) = text.split_once("seen: ").unwrap();
    std::fs::write(&path, format!("{}seen: x{}", before.replacen("- id: ", "- id: gone-", 1), &seen[..8])).unwrap();
    assert_eq!(standings(&faulty), [Standing::NewFailure { is_new_case: true }]);
    assert!(
        KnownFailures::open(&path)
            .unwrap()
            .check_ids(&LIBRARY, &path)
            .unwrap_err()
            .to_string()
            .contains("unknown cases: gone-")
    );
}

#[test]
fn directives_are_compared_on_what_the_parser_knows_and_noindex_does_not_imply() {
    let list = |items: &[&str]| Answer::Directives(items.iter().map(ToString::to_string).collect());
    let limited = About { directives: Some(vec!["noindex".into(), "noarchive".into()]), ..About::default() };
    assert!(judge::agrees(&list(&["noindex"]), &list(&["noarchive", "NOINDEX", "follow"]), false, &About::default()));
    assert!(judge::agrees(&list(&["noarchive", "noydir"]), &list(&["noarchive"]), false, &limited));
    assert!(!judge::agrees(&list(&["noarchive", "noydir"]), &list(&["noarchive"]), false, &About::default()));
    assert!(!judge::agrees(&list(&["noindex"]), &list(&["noindex", "nofollow"]), false, &About::default()));
}

#[test]
fn refusing_a_url_that_is_no_uri_is_no_failure() {
    let refusing = |marks: &'static [char]| {
        Adapter::from_fn("a", move |robots, agent, url| {
            if url.contains(marks) { Err("bad URL") } else { Ok(Robots::parse(robots, agent).allows(url)) }
        })
    };
    let results = run(refusing(&['[', '|']), "wildcards", None);
    assert!(failed(&results).is_empty() && results.iter().any(|result| result.status == Status::Differs));
    assert!(!failed(&run(refusing(&['?']), "wildcards", None)).is_empty());
}

#[test]
fn a_slip_in_supports_still_declares_the_feature() {
    let about = About { supports: vec!["crawl_delay".into(), "Sitemap".into()], ..About::default() };
    assert!(about.has(Feature::CrawlDelay) && about.has(Feature::Sitemaps) && !about.has(Feature::Tags));
}

#[test]
fn page_variants_are_fair_to_what_the_parser_reads() {
    let by_line = |page: &robots_conformance::Page| {
        let html = String::from_utf8_lossy(&page.html);
        let is_noindex = html.lines().any(|line| line.starts_with(r#"<meta name="robots" content="noindex">"#));
        assert!(page.headers.is_empty());
        Vec::from_iter(is_noindex.then(|| "noindex".to_owned()))
    };
    let adapter = Adapter::new("a").tags(by_line).declare(Feature::NoHeaders);
    let results = run(adapter.clone(), "variants", None);
    let result = |id| results.iter().find(|result| result.id == id).unwrap();
    assert_eq!(result("page-with-crlf").status, Status::Passed);
    let text = failure(result("page-on-one-line"), &Standing::NewFailure { is_new_case: false }, &LIBRARY);
    assert!(text.contains("</title><meta name="), "{text}");
    assert!(
        run(adapter.clone(), "tags", None)
            .iter()
            .flat_map(|result| &result.misses)
            .all(|miss| !miss.got.is_breakdown())
    );
    assert!(
        run(adapter.declare(Feature::NoHtml), "variants", None).iter().all(|result| result.status == Status::Skipped)
    );
}

#[test]
fn a_variant_has_one_result_at_any_level_that_asks_it() {
    let pins = |level| {
        let result = Runner::new(with(&[Switch::CrNotALineEnd]), level).unwrap().run(&LIBRARY, "with-cr").unwrap();
        (result.misses[0].pin(), result.example.unwrap().of)
    };
    assert_eq!(pins(Some(Level::Must)), pins(None));
}
