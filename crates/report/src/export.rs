//! The cases as plain JSON, for those who write their own runner. No notation is left in it.

use robots_conformance::cases::{Case, CaseInput, Check, Level};
use robots_conformance::notation::{Run, Text, printable};
use robots_conformance::protocol::base64_bytes;
use robots_conformance::{Answer, files::Version};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// A URL is folded only past this length, so that nearly all are plain.
const LONGEST_PLAIN: usize = 200;

/// One document with `cases`. Checks weaker than `weakest` are left out.
pub fn document<'a>(cases: impl IntoIterator<Item = &'a Case>, weakest: Level) -> Value {
    let cases: Vec<_> = cases.into_iter().map(|case| self::case(case, weakest, |text| base64(&text.bytes()))).collect();
    json!({ "version": Version, "cases": cases })
}

/// The same in the form of `cases/json/schema.json`: repeats stay folded, and each clause is given
/// once. A case has a line of its own, so that a diff shows which changed.
pub fn compact<'a>(cases: impl IntoIterator<Item = &'a Case>, weakest: Level) -> String {
    let mut clauses = BTreeMap::new();
    let line = |case: &Case| {
        let mut object = self::case(case, weakest, folded);
        object["clause"] = json!(case.clause.map(|clause| &clause.id));
        clauses.extend(case.clause.map(|clause| (&clause.id, json!(clause).to_string())));
        for check in object["checks"].as_array_mut().into_iter().flatten() {
            if let Some(url) = check["url"].as_str().filter(|url| url.len() > LONGEST_PLAIN) {
                check["url"] = folded(&Text::folded(url.as_bytes()));
            }
        }
        object.to_string()
    };
    let cases = cases.into_iter().map(line).collect::<Vec<_>>().join(",\n");
    let clauses = clauses.into_values().collect::<Vec<_>>().join(",\n");
    let document =
        format!("{{\"version\":{},\n\"clauses\":[\n{clauses}\n],\n\"cases\":[\n{cases}\n]}}\n", json!(Version));
    // As an escape, neither can act on a terminal or on the log of a CI service.
    let escape = |character: char| match printable(character.encode_utf8(&mut [0; 4])) {
        shown if shown.starts_with("\\x") => format!("\\u{:04x}", u32::from(character)),
        shown => shown,
    };
    document.chars().map(escape).collect::<String>().replace("##", "#\\u0023")
}

/// A string if `text` is plain UTF-8, and otherwise a list of pieces.
fn folded(text: &Text) -> Value {
    let piece = |Run { count, parts }: &Run| {
        let mut counter = String::from("{i}");
        while parts.iter().any(|part| String::from_utf8_lossy(part).contains(&counter)) {
            counter.insert(1, 'i');
        }
        let bytes = parts.join(counter.as_bytes());
        let mut piece =
            str::from_utf8(&bytes).map_or_else(|_| json!({ "base64": base64(&bytes) }), |text| json!({ "text": text }));
        piece["times"] = json!(count);
        if parts.len() > 1 {
            piece["counter"] = json!(counter);
        }
        piece
    };
    let is_plain = text.runs().all(|run| run.count == 1);
    let plain = is_plain.then(|| String::from_utf8(text.bytes()).ok()).flatten();
    plain.map_or_else(|| text.runs().map(piece).collect(), Value::String)
}

/// Bytes as a JSON string of base64.
pub fn base64(bytes: &[u8]) -> Value {
    base64_bytes::serialize(bytes, serde_json::value::Serializer).unwrap_or_default()
}

fn case(case: &Case, weakest: Level, write: impl Fn(&Text) -> Value) -> Value {
    let checks: Vec<_> = case.checks.iter().filter(|check| check.level <= weakest).map(check).collect();
    let mut object = json!({
        "id": case.id, "topic": case.topic, "fact": case.fact, "level": case.level, "clause": case.clause,
        "sources": case.sources, "note": case.note, "cost": case.cost, "checks": checks,
    });
    match &case.input {
        CaseInput::Robots(robots) => object["robots"] = write(robots),
        CaseInput::Page(page) => {
            let html = page.html.clone().unwrap_or_else(|| Text::from_bytes(&page.html()));
            object["page"] = json!({ "html": write(&html), "meta": page.meta, "headers": page.headers })
        }
        CaseInput::Fetch(responses) => {
            object["fetch"] = json!(responses);
            responses
                .iter()
                .enumerate()
                .for_each(|(index, response)| object["fetch"][index]["body"] = write(&response.body));
        }
    }
    object
}

fn check(check: &Check) -> Value {
    let mut object = json!({ "agent": check.agent, "level": check.level });
    match &check.expected {
        Answer::Delay(seconds) => object["crawl_delay"] = json!(seconds),
        Answer::Rate(rate) => object["request_rate"] = json!(rate),
        Answer::Sitemaps(urls) => object["sitemaps"] = json!(urls),
        Answer::Directives(directives) => object["directives"] = json!(directives),
        verdict => {
            object["url"] = json!(check.url);
            object["allowed"] = json!(*verdict == Answer::Allow);
        }
    }
    if let Some(google) = &check.google {
        object["google_allowed"] = json!(*google == Answer::Allow);
    }
    object
}
