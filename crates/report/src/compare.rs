//! What changed between two saved runs, check by check: totals hide changes.

use crate::{Table, markdown};
use robots_conformance::results::{CaseResult, Miss, ParserResult, Results};
use robots_conformance::show::count;
use robots_conformance::{Error, Result};
use serde::Serialize;
use std::collections::{BTreeSet, HashMap};

/// How one check's answer changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Movement {
    /// It passed and now fails, or now crashes or hangs.
    Broke,
    /// It failed and now passes.
    Mended,
    /// One wrong answer became another.
    StillWrong,
    /// It fails, and the old run did not ask it.
    NewlyAsked,
    /// The choice on an open question changed.
    OpenChoice,
}

/// One check whose answer changed.
#[derive(Clone, Debug, Serialize)]
pub struct Change {
    /// How.
    pub movement: Movement,
    /// The case, as `topic::id`.
    pub case: String,
    /// What was asked.
    pub question: String,
    /// The old answer.
    pub before: String,
    /// The new one.
    pub after: String,
    /// The cause or clause of the wrong one.
    pub cause: String,
}

/// The changes of one parser.
#[derive(Clone, Debug, Serialize)]
pub struct ParserChanges {
    /// Its old name and version.
    pub old: String,
    /// Its new ones.
    pub new: String,
    /// Its changes.
    pub changes: Vec<Change>,
    /// Cases that the old run judged and the new one did not.
    pub no_longer_judged: usize,
}

/// The difference between two runs.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    /// The parsers that ran in both.
    pub parsers: Vec<ParserChanges>,
    /// Those that ran in only one.
    pub unpaired: Vec<String>,
}

impl Comparison {
    /// Pairs parsers by name; two runs of one parser each are paired whatever their names.
    pub fn new(old: &Results, new: &Results) -> Result<Comparison> {
        let ran = |results: &'_ Results| {
            results.parsers.iter().filter(|parser| parser.skipped.is_none()).cloned().collect::<Vec<_>>()
        };
        let (old, new) = (ran(old), ran(new));
        let pairs =
            |a: &ParserResult, b: &ParserResult| a.about.name == b.about.name || old.len() == 1 && new.len() == 1;
        let parsers: Vec<_> = new
            .iter()
            .filter_map(|after| Some(changes(old.iter().find(|before| pairs(before, after))?, after)))
            .collect();
        if parsers.is_empty() {
            return Err(Error::Setup(
                "the two results have no parser in common; compare runs of the same parser".into(),
            ));
        }
        let judged = |parsers: &[ParserResult]| {
            let cases = parsers.iter().flat_map(|parser| &parser.cases).filter(|case| !case.judged.is_empty());
            cases.map(|case| case.id.clone()).collect::<BTreeSet<_>>()
        };
        if judged(&old).is_disjoint(&judged(&new)) {
            return Err(Error::Setup("the two results have no case in common; run both with the same filters".into()));
        }
        let alone = |parser: &&ParserResult| {
            !old.iter().any(|other| pairs(parser, other)) || !new.iter().any(|other| pairs(parser, other))
        };
        Ok(Comparison {
            parsers,
            unpaired: old.iter().chain(&new).filter(alone).map(|parser| parser.about.label()).collect(),
        })
    }

    /// Whether anything broke.
    pub fn has_breakage(&self) -> bool {
        self.parsers.iter().flat_map(|parser| &parser.changes).any(|change| change.movement == Movement::Broke)
    }

    /// For a terminal.
    pub fn text(&self) -> String {
        self.render(
            |title| format!("{title}\n"),
            |heading, table| format!("\n{heading}:\n{}", table.text()),
            str::to_owned,
        )
    }

    /// For a pull request.
    pub fn markdown(&self) -> String {
        self.render(
            |title| format!("### {}\n", markdown::text(title)),
            |heading, table| format!("\n**{heading}**\n\n{}", table.markdown()),
            markdown::text,
        )
    }

    fn render(
        &self,
        title: fn(&str) -> String,
        section: fn(&str, &Table) -> String,
        note: fn(&str) -> String,
    ) -> String {
        const HEADINGS: [(Movement, &str); 5] = [
            (Movement::Broke, "Broke"),
            (Movement::Mended, "Mended"),
            (Movement::StillWrong, "Wrong in another way"),
            (Movement::NewlyAsked, "Failing, and not asked before"),
            (Movement::OpenChoice, "Another choice on an open question"),
        ];
        let mut out = String::new();
        for parser in &self.parsers {
            let with = |movement| parser.changes.iter().filter(move |change| change.movement == movement);
            out += &title(&format!(
                "{} to {}: {} broke, {} mended",
                parser.old,
                parser.new,
                count(with(Movement::Broke).count(), "check"),
                with(Movement::Mended).count()
            ));
            for (movement, heading) in HEADINGS.into_iter().filter(|(movement, _)| with(*movement).next().is_some()) {
                let mut table = Table::new(&["Case", "Asked", "Before", "After", "Cause or clause"]);
                with(movement).for_each(|change| {
                    table.row(
                        [&change.case, &change.question, &change.before, &change.after, &change.cause]
                            .map(String::clone),
                    )
                });
                out += &section(heading, &table);
            }
            if parser.no_longer_judged > 0 {
                out += &format!(
                    "\nThe new run did not judge {} of the old one.\n",
                    count(parser.no_longer_judged, "case")
                );
            }
            out.push('\n');
        }
        if !self.unpaired.is_empty() {
            out += &note(&format!("Not compared, as only one run has them: {}.", self.unpaired.join(", ")));
            out.push('\n');
        }
        out
    }
}

fn changes(old: &ParserResult, new: &ParserResult) -> ParserChanges {
    let mut before: HashMap<&str, &CaseResult> =
        old.cases.iter().filter(|case| !case.judged.is_empty()).map(|case| (case.id.as_str(), case)).collect();
    let mut changes = Vec::new();
    for case in new.cases.iter().filter(|case| !case.judged.is_empty()) {
        let earlier = before.remove(case.id.as_str());
        // A variant has one verdict, whichever example shows it.
        let key = |miss: &Miss| {
            if case.topic == robots_conformance::variants::TOPIC { String::new() } else { miss.question.clone() }
        };
        let find =
            |result: &'_ CaseResult, wanted: &str| result.misses.iter().find(|miss| key(miss) == wanted).cloned();
        let was_asked = |result: Option<&CaseResult>, miss: &Miss| {
            result.is_some_and(|result| !result.skipped.iter().any(|(check, _)| *check == miss.check))
        };
        for question in case
            .misses
            .iter()
            .chain(earlier.iter().flat_map(|earlier| &earlier.misses))
            .map(key)
            .collect::<BTreeSet<_>>()
        {
            let (was, is) = (earlier.and_then(|earlier| find(earlier, &question)), find(case, &question));
            let (movement, miss) = match (&was, &is) {
                (Some(was), Some(is)) if was.got == is.got || question.is_empty() => continue,
                (Some(was), None) if !was_asked(Some(case), was) => continue,
                (None, Some(is)) if !was_asked(earlier, is) && is.fails => (Movement::NewlyAsked, is),
                (None, Some(is)) if !was_asked(earlier, is) => continue,
                (Some(was), Some(is))
                    if was.fails && is.fails && (was.got.is_breakdown() || !is.got.is_breakdown()) =>
                {
                    (Movement::StillWrong, is)
                }
                (_, Some(is)) if is.fails => (Movement::Broke, is),
                (Some(was), _) if was.fails => (Movement::Mended, was),
                (_, Some(miss)) | (Some(miss), None) => (Movement::OpenChoice, miss),
                (None, None) => continue,
            };
            let answer = |side: &Option<Miss>| side.as_ref().map_or(&miss.expected, |side| &side.got).to_string();
            let before = if movement == Movement::NewlyAsked { "-".to_owned() } else { answer(&was) };
            changes.push(Change {
                movement,
                case: case.name(),
                question: miss.question.clone(),
                before,
                after: answer(&is),
                cause: miss.heading(),
            });
        }
    }
    ParserChanges { old: old.about.label(), new: new.about.label(), changes, no_longer_judged: before.len() }
}
