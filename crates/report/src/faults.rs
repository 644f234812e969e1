//! One parser's faults as a page fit to send to its maintainer. `tests/check_snippets.py` reads the headings,
//! the snippets and the sentences around them.

mod snippet;
mod syntax;

pub use snippet::Calls;

use crate::manual::authority;
use crate::markdown::{code, fenced, prose, text};
use robots_conformance::cases::{Clause, Library};
use robots_conformance::causes::Cause;
use robots_conformance::fault::{Fault, Sample};
use robots_conformance::notation::{brief, encode};
use robots_conformance::oracle::Oracle;
use robots_conformance::protocol::relative;
use robots_conformance::show::{before, count, difference, numbered_input};
use robots_conformance::{About, Answer, Error, Level, Question, Result};
use snippet::Ending;
use std::collections::BTreeMap;

const CASES_NAMED: usize = 3;

const HOW_TO_READ: &str = "\
Each fault has a small example, and a way to reproduce it. The firmest come first: RFC 9309 \
requires what is `must` and recommends what is `should`. It does not settle a `convention`, but sites rely on it. \
Slowness and hangs are left out, as they depend on the machine.

Examples write bytes as `\\n`, `\\r`, `\\t` and `\\xHH`, and `ababab` as `\\{3:ab\\}`.";

/// How a fault is shown again.
pub enum Reproduction<'a> {
    /// By a snippet that calls the parser so.
    Calls(&'a Calls),
    /// By `test`, with these options for a crawler.
    Crawl(&'a str),
}

/// What the page of one parser is made from.
pub struct FaultPage<'a> {
    /// The parser.
    pub about: &'a About,
    /// How a reader reproduces a fault.
    pub reproduction: Reproduction<'a>,
    /// The cases that its faults name.
    pub library: &'a Library,
    /// Where its faults were reported, by their ids.
    pub upstream: &'a BTreeMap<String, String>,
}

impl FaultPage<'_> {
    /// The page. It is an error if an upstream link is for none of `faults`.
    pub fn markdown(&self, faults: &[Fault]) -> Result<String> {
        let About { name, version, runtime, notes, .. } = self.about;
        if let Some(id) = self.upstream.keys().find(|id| faults.iter().all(|fault| fault.id != **id)) {
            return Err(Error::Setup(format!("{name} has no fault `{id}`; rename or delete its upstream link")));
        }
        let runtime = runtime.iter().map(|runtime| format!(" on {runtime}")).collect::<String>();
        let mut parts = vec![format!("# Faults found in {}", text(&format!("{name} {version}{runtime}")))];
        if faults.is_empty() {
            return Ok(parts.remove(0) + "\n\nNone.\n");
        }
        parts.push(HOW_TO_READ.into());
        parts.extend((!notes.is_empty()).then(|| format!("About this parser: {}", prose(&notes.join(" ")))));
        let row = |(number, fault): (usize, &Fault)| {
            format!("\n| {number} | {} | {} | {} |", title(fault), fault.level, fault.cases.len())
        };
        let rows: String = (1..).zip(faults).map(row).collect();
        parts.push(format!("| | Fault | Level | Cases |\n|--:|---|---|--:|{rows}"));
        for (number, fault) in (1..).zip(faults) {
            parts.push(format!("## {number}. {}", title(fault)));
            parts.push(self.facts(fault));
            parts.extend(example(fault));
            parts.extend(self.clause(fault).map(authority));
            parts.extend(self.reproduction(fault)?);
        }
        Ok(parts.join("\n\n") + "\n")
    }

    fn facts(&self, fault: &Fault) -> String {
        let named: Vec<_> = fault.cases.iter().take(CASES_NAMED).map(|id| code(id)).collect();
        let reach = match fault.cases.len() {
            0 => "no case; the fuzzer found it".into(),
            all if all > CASES_NAMED => format!("{all} cases, such as {}", named.join(", ")),
            all => format!("{}: {}", count(all, "case"), named.join(", ")),
        };
        let link = self.upstream.get(&fault.id).map_or("none recorded".into(), |url| text(url));
        let mut out = format!("- Id: {}\n- Level: `{}`\n- Reach: {reach}", code(&fault.id), fault.level);
        for cause in fault.causes.iter().filter_map(|id| Cause::named(id)) {
            out += &format!("\n- Cause: {}", prose(cause.switch.summary()));
        }
        out.extend(cause(fault).map(|cause| format!("\n- Cost: {}", prose(&cause.cost))));
        out + &format!("\n- Upstream report: {link}")
    }

    /// An open question is no ground for a fault, so a settled clause then takes its place.
    fn clause(&self, fault: &Fault) -> Option<&'static Clause> {
        let of_cases = fault.cases.iter().filter_map(|id| self.library.get(id)?.clause);
        let own = fault.clause.as_deref().and_then(Clause::named);
        let of_example = Oracle::new(&fault.example.request()).clauses(fault.example.question());
        own.into_iter().chain(of_cases).chain(of_example).find(|clause| clause.level != Level::Open)
    }

    fn reproduction(&self, Fault { example: sample, cases, .. }: &Fault) -> Result<[String; 3]> {
        let snippet = match self.reproduction {
            Reproduction::Calls(calls) => calls.snippet(sample, self.about)?,
            Reproduction::Crawl(options) => {
                let command = format!("robots-conformance test {options} --case {}", cases[0]);
                let ending = "This fails one of its cases, and shows the requests that were made.";
                return Ok(["To reproduce it:".into(), fenced("sh", &command), ending.into()]);
            }
        };
        let start = sample.scenario.as_ref().map_or("To reproduce it:".into(), |scenario| {
            let command = code(&format!("robots-conformance host {}", scenario.case));
            format!("To reproduce it, start {command}, and pass the address that it prints to this program:")
        });
        let ending = match snippet.ending {
            Ending::Prints(line) => format!("This prints {}.", code(&line)),
            Ending::Fails(Some(words)) => format!("This ends in an error that says {}.", code(&words)),
            Ending::Fails(None) => "This ends in an error.".into(),
        };
        Ok([start, fenced(snippet.language, &snippet.code), ending])
    }
}

fn cause(fault: &Fault) -> Option<&'static Cause> {
    fault.cause.as_deref().and_then(Cause::named)
}

/// A cause says what the parser does, which is more than when it goes wrong.
fn title(fault: &Fault) -> String {
    prose(cause(fault).map_or(&*fault.title, |cause| cause.switch.summary()).trim_end_matches('.'))
}

fn example(Fault { example, twin, .. }: &Fault) -> Vec<String> {
    let short = |text: &str| code(&brief(&encode(text.as_bytes()), 200));
    let agent = short(&example.query.agent);
    let asked = match (example.question(), example.url()) {
        (_, Some(url)) => format!("whether {agent} may fetch {}", short(relative(url))),
        (Question::Delay, _) => format!("for the Crawl-delay of {agent}"),
        (Question::Rate, _) => format!("for the Request-rate of {agent}"),
        (Question::Sitemaps, _) => "for the sitemaps".into(),
        _ => format!("which directives hold for {agent}"),
    };
    let given = match (&example.page, &example.scenario) {
        (Some(_), _) => "The page:",
        (_, Some(_)) => "The server's answers, from the request for `/robots.txt` on:",
        _ if example.query.robots.is_empty() => "The file is empty:",
        _ => "The file:",
    };
    let after: String = before(example).iter().map(|asked| format!(" It does so after {}.", text(asked))).collect();
    let does = match &example.got {
        Answer::Crashed(_) => "crashes".into(),
        Answer::Rejected(_) => "returns an error".into(),
        got => format!("gives {}", code(&got.to_string())),
    };
    let expected = code(&example.expected.to_string());
    let mut parts = vec![
        given.into(),
        fenced("text", &listing(example)),
        format!("Asked {asked}, the parser {does}. The right answer is {expected}.{after}"),
    ];
    if let Some(twin) = twin {
        parts.push(format!("After this change it rightly gives {}:", code(&twin.got.to_string())));
        parts.push(fenced("diff", &difference(example, twin)));
    }
    parts
}

fn listing(sample: &Sample) -> String {
    let mut last = 0;
    let line = |(number, line): (usize, String)| match number - std::mem::replace(&mut last, number) - 1 {
        0 => line + "\n",
        left_out => format!("… {} …\n{line}\n", count(left_out, "more line")),
    };
    numbered_input(sample).into_iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use robots_conformance::Query;
    use serde_json::json;

    fn page(example: &Sample, upstream: &str) -> Result<String> {
        let calls = json!({
            "parsers": [], "language": "perl", "parse": "use A;\n\nmy $a = A({{ bytes }});", "allowed": "$a->ok({{ path }})",
        });
        let fault = Fault {
            id: "wrong".into(),
            title: "It is wrong.".into(),
            level: Level::Must,
            clause: Some("other-first-character".into()),
            cause: None,
            causes: Vec::new(),
            cases: Vec::new(),
            example: example.clone(),
            twin: None,
        };
        FaultPage {
            about: &About::default(),
            reproduction: Reproduction::Calls(&serde_json::from_value(calls).unwrap()),
            library: &Library::load(&[""; 0])?,
            upstream: &[(upstream.into(), "https://example.com/1".into())].into(),
        }
        .markdown(&[fault])
    }

    fn sample(file: &str, paths: &[&str]) -> Sample {
        Sample::new(&Query::on_paths(file, paths).request(), Answer::Allow, Answer::Disallow)
    }

    #[test]
    fn an_upstream_link_is_shown_and_a_stale_one_is_an_error() {
        let example = sample("", &["/"]);
        assert!(page(&example, "wrong").unwrap().contains("Upstream report: https://example.com/1"));
        assert!(page(&example, "gone").unwrap_err().to_string().contains("no fault `gone`"));
    }

    #[test]
    fn a_snippet_asks_what_must_come_first_and_keeps_its_file_as_text() {
        let earlier = vec![Query::on_paths("#", &["/a"])];
        let page = page(&Sample { earlier, ..sample("#``` $a @a", &["/b", "/c"]) }, "wrong").unwrap();
        let snippet = r##"````perl
use A;

{
    my $a = A("#");
    $a->ok("/a");
}
my $a = A("#``` \$a \@a");
$a->ok("/b");
my $allowed = $a->ok("/c");
"##;
        assert!(page.contains(snippet), "{page}");
        assert!(page.contains("In our words") && !page.contains("neither a slash"), "no settled clause:\n{page}");
    }
}
