//! Why the reference answers as it does on one input, and why each parser does not.

use robots_conformance::cases::Clause;
use robots_conformance::explain::{Explainer, Failure};
use robots_conformance::fault::{Fault, Sample};
use robots_conformance::judge::agrees;
use robots_conformance::oracle::{Oracle, resembles_record};
use robots_conformance::probing::causes_of;
use robots_conformance::protocol::{Request, relative};
use robots_conformance::show::reason;
use robots_conformance::{Adapter, Answer, Query, Question, Result};
use robots_reference::{DEFAULT_LIMIT, Key, Robots, Switch, read_lines};
use serde::Serialize;
use std::borrow::Cow;
use std::time::{Duration, Instant};

const TIME_TO_EXPLAIN: Duration = Duration::from_secs(10);

/// The answer to one question, and everyone's opinion.
#[derive(Clone, Debug, Serialize)]
pub struct Verdict {
    /// A URL, `delay`, `sitemaps` or `directives`.
    pub question: String,
    /// The reference's answer.
    pub answer: String,
    /// The deciding line.
    pub line: Option<usize>,
    /// What decided, in words.
    pub reasons: Vec<String>,
    /// The clause by which it did.
    pub clause: Option<&'static Clause>,
    /// The open question on which the answer depends, if any.
    pub open_question: Option<&'static Clause>,
    /// The parsers that can be asked it.
    pub parsers: Vec<Opinion>,
}

/// One parser's answer to one question.
#[derive(Clone, Debug, Serialize)]
pub struct Opinion {
    /// Its name and version.
    pub parser: String,
    /// Its answer.
    pub answer: String,
    /// Whether that is the reference's.
    pub agrees: bool,
    /// The id of the cause that reproduces another answer.
    pub cause: Option<&'static str>,
    /// What that cause is.
    pub cause_summary: Option<&'static str>,
    /// The fault behind a wrong answer that is settled.
    pub fault: Option<Fault>,
}

/// The reference's side of one input.
pub struct Explanation {
    request: Request<'static>,
    verdicts: Vec<(Question, Answer, Verdict)>,
}

fn verdict(question: &str, answer: &Answer) -> Verdict {
    Verdict {
        question: question.into(),
        answer: answer.to_string(),
        line: None,
        reasons: Vec::new(),
        clause: None,
        open_question: None,
        parsers: Vec::new(),
    }
}

impl Explanation {
    /// Explains each URL, the delay and the sitemaps.
    pub fn of_query(query: Query) -> Explanation {
        let robots = Robots::parse(&query.robots, &query.agent);
        let mut oracle = Oracle::of_query(&query);
        let explain = |question| {
            let answer = oracle.expected(question);
            let mut verdict = verdict(if question == Question::Delay { "delay" } else { "sitemaps" }, &answer);
            if let Question::Url(index) = question {
                let (line, words, clause) = reason(&robots, &query.urls[index]);
                verdict = Verdict {
                    question: relative(&query.urls[index]).into(),
                    line,
                    reasons: vec![words],
                    clause: Some(clause),
                    ..verdict
                };
            }
            (question, answer, Verdict { open_question: oracle.open_question(question), ..verdict })
        };
        let verdicts = (0..query.urls.len())
            .map(Question::Url)
            .chain([Question::Delay, Question::Sitemaps])
            .map(explain)
            .collect();
        Explanation { verdicts, request: Request::Check(Cow::Owned(query)) }
    }

    /// Explains the directives in force on a page.
    #[cfg(feature = "tags")]
    pub fn of_page(mut page: robots_conformance::Page) -> Explanation {
        use robots_conformance::Meta;
        use robots_reference::tags::{Directives, meta_tags};

        page.meta = meta_tags(&page.html).into_iter().map(|(name, content)| Meta { name, content }).collect();
        let list = |html: &[u8], headers: &[String]| Directives::of_page(html, headers, &page.agent).list();
        let from_tags = page.meta.iter().map(|tag| {
            (
                format!("<meta name=\"{}\" content=\"{}\">", tag.name, tag.content),
                list(&Meta::page(std::slice::from_ref(tag)), &[]),
            )
        });
        let from_headers = page
            .headers
            .iter()
            .map(|header| (format!("X-Robots-Tag: {header}"), list(b"", std::slice::from_ref(header))));
        let reasons = from_tags
            .chain(from_headers)
            .filter(|(_, gives)| !gives.is_empty())
            .map(|(source, gives)| format!("{source} gives {}", gives.join(", ")));
        let answer = Answer::Directives(list(&page.html, &page.headers));
        let verdict = Verdict {
            reasons: reasons.collect(),
            clause: Clause::named("tags-combining"),
            ..verdict("directives", &answer)
        };
        Explanation {
            verdicts: vec![(Question::Directives, answer, verdict)],
            request: Request::Tags(Cow::Owned(page)),
        }
    }

    /// One parser's opinion on each question that it can be asked.
    pub fn ask(&self, adapter: &mut Adapter) -> Result<Vec<Option<Opinion>>> {
        let about = adapter.about().clone();
        let mut dialect = None;
        let (mut opinions, mut failures, mut places) = (Vec::new(), Vec::new(), Vec::new());
        for (question, expected, _) in &self.verdicts {
            if matches!(question, Question::Delay | Question::Sitemaps)
                && !about.extra_questions().any(|extra| extra == *question)
            {
                opinions.push(None);
                continue;
            }
            // One URL at a time, so that a crash on one is not charged to the others.
            let request = self.request.narrowed(*question, false);
            let (request, question) =
                (about.given(&request), if let Question::Url(_) = question { Question::Url(0) } else { *question });
            let got = adapter.ask(&request)?.answer(question);
            let mut cause = None;
            if !agrees(expected, &got, false, &about) && Oracle::new(&request).excuse(question, &got).is_none() {
                failures.push(Failure::of(Sample::new(&request, expected.clone(), got.clone())));
                places.push(opinions.len());
            }
            if !agrees(expected, &got, false, &about) && !got.is_breakdown() && question != Question::Directives {
                let dialect = *dialect.insert(dialect.map_or_else(|| causes_of(adapter), Ok)?);
                cause = Oracle::new(&request).causes(dialect, question, &got, &about, &mut Vec::new()).first().copied();
            }
            opinions.push(Some(Opinion {
                parser: about.label(),
                answer: got.with_message(),
                agrees: agrees(expected, &got, false, &about),
                cause: cause.map(Switch::id),
                cause_summary: cause.map(Switch::summary),
                fault: None,
            }));
        }
        let (dialect, deadline) = (dialect.unwrap_or_default(), Instant::now() + TIME_TO_EXPLAIN);
        let explainer = Explainer { dialect, deadline, shrinks: true, history: &|_| Vec::new() };
        for (fault, members) in explainer.explain(adapter, &failures)? {
            for member in members {
                opinions[places[member]].iter_mut().for_each(|opinion| opinion.fault = Some(fault.clone()));
            }
        }
        Ok(opinions)
    }

    /// The verdicts with the parsers' opinions. The delay and the sitemaps were not asked for, so
    /// they are kept only where there are some, with only the parsers that answer otherwise.
    pub fn with(self, opinions: impl IntoIterator<Item = Vec<Option<Opinion>>>) -> Vec<Verdict> {
        let mut verdicts = self.verdicts;
        for opinions in opinions {
            for ((question, _, verdict), opinion) in verdicts.iter_mut().zip(opinions) {
                let is_extra = matches!(question, Question::Delay | Question::Sitemaps);
                verdict.parsers.extend(opinion.filter(|opinion| !is_extra || !opinion.agrees));
            }
        }
        let is_empty = |answer: &Answer| *answer == Answer::Delay(None) || *answer == Answer::Sitemaps(Vec::new());
        verdicts
            .into_iter()
            .filter(|(_, answer, verdict)| !is_empty(answer) || !verdict.parsers.is_empty())
            .map(|(.., verdict)| verdict)
            .collect()
    }
}

/// What about a file's bytes may make the answers other than its author expects. The bytes are
/// still judged as they are, since that is what crawlers get.
pub fn warnings(robots: &[u8]) -> Vec<String> {
    if matches!(robots, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, _, 0, ..] | [_, 0, _, 0, ..]) {
        return vec!["the file looks like UTF-16, in which crawlers find no rules; save it as UTF-8".into()];
    }
    let mut warnings = Vec::new();
    if robots.len() > DEFAULT_LIMIT {
        warnings.push(format!("only the first {DEFAULT_LIMIT} of the file's {} bytes are read", robots.len()));
    }
    let first_line = |is_it: fn(&robots_reference::Line<'_>) -> bool| {
        read_lines(robots).position(|line| is_it(&line)).map(|index| index + 1)
    };
    let bad_bytes =
        first_line(|line| matches!(line.key, Key::Allow | Key::Disallow) && std::str::from_utf8(line.value).is_err());
    warnings.extend(
        bad_bytes.map(|line| format!("line {line} is not UTF-8, so it misses URLs that are; save the file as UTF-8")),
    );
    let misspelt = first_line(|line| line.key == Key::Other && resembles_record(line.value));
    warnings.extend(misspelt.map(|line| format!("line {line} is ignored, as it is not a known key, a colon and a value; check its spelling and invisible characters")));
    warnings
}
