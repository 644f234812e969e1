//! Writes a fault's example as a test to paste into the parser's own tests.

use crate::fault::Sample;
use crate::literal::Language;
use crate::notation::Text;
use crate::{Answer, Query};

const LONGEST_TEST: usize = 3000;

/// A test called `name` that fails as `sample` does. The author supplies the function that it calls.
pub(super) fn test(language: Language, name: &str, sample: &Sample) -> Option<String> {
    let end = if language == Language::Python { "" } else { ";" };
    let borrow = if language == Language::Rust { "&" } else { "" };
    let call = |function: &str, robots: &str, query: &Query, url: Option<&str>| {
        let rest: String =
            [&*query.agent].into_iter().chain(url).map(|text| format!(", {}", language.string(text))).collect();
        format!("{function}({borrow}{robots}{rest})")
    };
    let (file, subject) = (language.bytes(&sample.text()), if sample.page.is_some() { "html" } else { "robots" });
    let mut lines = vec![match language {
        Language::Rust => format!("let {subject} = {file};"),
        Language::Python => format!("{subject} = {file}"),
        Language::JavaScript => format!("const {subject} = {file};"),
        Language::Other => return None,
    }];
    for earlier in &sample.earlier {
        let robots = language.bytes(&Text::folded(&earlier.robots));
        lines.extend(earlier.urls.iter().map(|url| call("allows", &robots, earlier, Some(url)) + end));
    }
    let before = sample.query.urls.iter().rev().skip(1).rev();
    lines.extend(before.map(|url| call("allows", subject, &sample.query, Some(url)) + end));
    let list = |items: &[String]| {
        format!("[{}]", items.iter().map(|item| language.string(item)).collect::<Vec<_>>().join(", "))
    };
    let optional = |value: Option<String>| match language {
        Language::Rust => value.map_or("None".into(), |value| format!("Some({value})")),
        Language::Python => value.unwrap_or("None".into()),
        _ => value.map_or("null".into(), |value| value.replace('(', "[").replace(')', "]")),
    };
    let ask = |function| call(function, subject, &sample.query, sample.url());
    let (asked, expected) = match &sample.expected {
        Answer::Delay(seconds) => (ask("crawl_delay"), optional(seconds.map(|seconds| format!("{seconds:?}")))),
        Answer::Rate(rate) => {
            (ask("request_rate"), optional(rate.map(|rate| format!("({}, {})", rate.requests, rate.seconds))))
        }
        Answer::Sitemaps(urls) => (format!("sitemaps({borrow}{subject})"), list(urls)),
        Answer::Directives(directives) => {
            let headers = list(sample.page.as_ref().map_or(&[], |page| &page.headers));
            (call("directives", &format!("{subject}, {borrow}{headers}"), &sample.query, None), list(directives))
        }
        _ => (ask("allows"), String::new()),
    };
    let not = |word| if sample.expected == Answer::Disallow { word } else { "" };
    lines.push(match (language, &*expected) {
        (Language::Rust, "") => format!("assert!({}{asked});", not("!")),
        (Language::Rust, "[]") => format!("assert!({asked}.is_empty());"),
        (Language::Rust, _) => format!("assert_eq!({asked}, {expected});"),
        (Language::Python, "") => format!("assert {}{asked}", not("not ")),
        (Language::Python, _) => format!("assert {asked} == {expected}"),
        (_, "") => format!("assert.ok({}{asked});", not("!")),
        _ => format!("assert.deepEqual({asked}, {expected});"),
    });
    let body: String = lines.iter().map(|line| format!("    {line}\n")).collect();
    let identifier = name.replace(|mark: char| !mark.is_ascii_alphanumeric(), "_");
    let test = match language {
        Language::Rust => format!("#[test]\nfn {identifier}() {{\n{body}}}\n"),
        Language::Python => format!("def test_{identifier}():\n{body}"),
        _ => format!("test(\"{identifier}\", () => {{\n{body}}});\n"),
    };
    (sample.scenario.is_none() && test.len() <= LONGEST_TEST).then_some(test)
}
