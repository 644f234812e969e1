//! The house style of the cases, and their fit with the tables of clauses and causes.

use robots_conformance::cases::{Case, CaseInput, Clause, Library};
use robots_conformance::causes::Cause;
use robots_conformance::oracle::Oracle;
use robots_conformance::probing::infer_dialect;
use robots_conformance::variants::Variant;
use robots_conformance::{Adapter, Answer, Feature, Level, Query, Question};
use robots_reference::fetch::Fetched;
use robots_reference::{Dialect, Switch};
use std::collections::HashSet;
use std::sync::LazyLock;

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(&[""; 0]).unwrap());

fn citing(clause: &Clause) -> impl Iterator<Item = &'static Case> {
    LIBRARY.cases().iter().filter(|case| case.clause.is_some_and(|cited| cited.id == clause.id))
}

#[test]
fn each_case_states_one_short_unique_fact_and_cites_a_clause() {
    let mut facts = HashSet::new();
    for Case { id, fact, clause, sources, level, cost, .. } in LIBRARY.cases() {
        assert!(id.len() <= 60, "{id}: the id is too long");
        assert!(
            fact.chars().count() <= 100 && fact.ends_with('.') && !fact.starts_with(char::is_lowercase),
            "{id}: the fact is no short sentence"
        );
        assert!(
            !fact.to_lowercase().split(' ').any(|word| ["should", "test", "tests"].contains(&word)),
            "{id}: state what is so"
        );
        assert!(facts.insert(fact), "{id}: another case has this fact");
        let clause = clause.unwrap_or_else(|| panic!("{id}: no clause"));
        assert!(*level >= clause.level, "{id}: firmer than its clause");
        assert!(*cost || clause.id != "3-untrusted", "{id}: only a case on cost cites §3");
        assert!(sources.iter().all(|source| source.starts_with("https://")), "{id}: a source is no URL");
    }
}

#[test]
fn no_two_cases_are_the_same() {
    let mut seen = HashSet::new();
    for case in LIBRARY.cases() {
        let checks: Vec<_> =
            case.checks.iter().map(|check| (&check.agent, &check.url, check.expected.to_string())).collect();
        assert!(seen.insert(format!("{:?} {checks:?}", case.input)), "{} repeats another case", case.id);
    }
}

#[test]
fn each_file_is_named_for_its_topic() {
    for (name, text) in robots_cases::LIBRARY {
        let topic = name.trim_start_matches("library/").trim_end_matches(".yaml");
        assert!(text.contains(&format!("\ntopic: {topic}\n")), "{name}");
    }
}

#[test]
fn each_clause_has_cases_and_each_requirement_shows_both_verdicts() {
    for clause in Clause::all() {
        let expected: Vec<_> = citing(clause).flat_map(|case| &case.checks).map(|check| &check.expected).collect();
        assert!(!expected.is_empty(), "{} has no case", clause.id);
        // After a failed fetch nothing is allowed.
        if clause.level <= Level::Should && clause.id != "2.3.1.4-unreachable" {
            assert!(
                expected.contains(&&Answer::Allow) && expected.contains(&&Answer::Disallow),
                "{} shows one verdict",
                clause.id
            );
        }
        assert_eq!(clause.level == Level::Open, clause.choice.is_some() && clause.reason.is_some(), "{}", clause.id);
    }
}

#[test]
fn each_switch_alone_changes_the_answer_of_some_case() {
    let changes = |case: &Case, dialect| match &case.input {
        CaseInput::Robots(robots) => case.checks.iter().any(|check| {
            let query =
                Query { robots: robots.bytes(), agent: check.agent.clone(), urls: check.url.iter().cloned().collect() };
            let question = match check.expected {
                Answer::Delay(_) => Question::Delay,
                Answer::Rate(_) => Question::Rate,
                Answer::Sitemaps(_) => Question::Sitemaps,
                _ => Question::Url(0),
            };
            Oracle::of_query(&query).answer(dialect, question)
                != Oracle::of_query(&query).answer(Dialect::RFC9309, question)
        }),
        CaseInput::Fetch(responses) => responses.iter().filter_map(|response| response.status).any(|status| {
            let fetched = Fetched::Response { status, body: b"" };
            fetched.policy_with(dialect) != fetched.policy()
        }),
        CaseInput::Page(_) => false,
    };
    let mut cases: Vec<_> = LIBRARY.cases().iter().collect();
    cases.sort_by_key(|case| {
        if let CaseInput::Robots(robots) = &case.input {
            robots.size_at_most() + case.checks[0].url.as_ref().map_or(0, String::len)
        } else {
            0
        }
    });
    let idle: Vec<_> = Switch::ALL
        .iter()
        .filter(|&&switch| !cases.iter().any(|case| changes(case, Dialect::RFC9309.with(switch))))
        .collect();
    assert!(idle.is_empty(), "no case shows {idle:?}");
}

#[test]
fn probing_finds_each_switch_and_googles_dialect() {
    let probed = |dialect: Dialect| {
        let adapter = Adapter::new("probed").declare(Feature::CrawlDelay).declare(Feature::Sitemaps);
        infer_dialect(&mut adapter.check(move |query| Oracle::of_query(query).answers(dialect)), |_| true).unwrap()
    };
    assert_eq!(probed(Dialect::RFC9309), Dialect::RFC9309);
    assert_eq!(probed(Dialect::GOOGLE), Dialect::GOOGLE.without(Switch::TooManyRequestsBlocks));
    for cause in Cause::all().iter().filter(|cause| cause.probe().is_some()) {
        let alone = Dialect::RFC9309.with(cause.switch);
        assert_eq!(probed(alone), alone);
    }
}

#[test]
fn each_variant_rewrites_a_plain_file_and_keeps_its_meaning() {
    let query =
        Query::on_paths("User-agent: *\nCrawl-delay: 2\nDisallow: /a\nSitemap: https://example.com/m\n", &["/a", "/b"]);
    for variant in Variant::ALL {
        let rewritten = Query { robots: variant.apply(&query.robots).unwrap(), ..query.clone() };
        assert_eq!(
            Oracle::of_query(&rewritten).answers(Dialect::RFC9309),
            Oracle::of_query(&query).answers(Dialect::RFC9309),
            "{}",
            variant.id
        );
        assert_eq!(variant.apply(b"User-agent: *\r\n"), None);
    }
}

#[cfg(feature = "tags")]
#[test]
fn each_variant_of_a_page_keeps_its_directives() {
    let tags = |page: &robots_conformance::Page| {
        robots_reference::tags::Directives::of_page(&page.html, &page.headers, &page.agent).list()
    };
    let adapter = Adapter::new("reference").tags(tags);
    let variants: Vec<_> = Variant::of_files_and_pages().filter(|variant| variant.suits(adapter.about())).collect();
    let mut runner = robots_conformance::Runner::new(adapter, None).unwrap();
    assert!(!variants.is_empty());
    for variant in variants {
        let status = runner.run(&LIBRARY, variant.id).unwrap().status;
        assert_eq!(status, robots_conformance::results::Status::Passed, "{}", variant.id);
        assert_eq!(variant.apply(b"User-agent: *\n"), None);
    }
}
