//! A review as plain text, the same for the command, `cargo test` and cargo-fuzz.

use crate::examine::{Review, Reviewed, UNSTEADY};
use crate::findings::{Kind, Witness};
use robots_conformance::notation::{brief, printable};
use robots_conformance::show::{self, count};
use robots_conformance::{About, Feature, Result};
use std::fmt::Write;

impl Review {
    fn of_kind(&self, kind: Kind, is_known: bool) -> impl Iterator<Item = &Reviewed> + Clone {
        self.findings.iter().filter(move |one| one.finding.kind == kind && one.is_known == is_known)
    }

    /// The counts, and whatever else needs no action. Known and open findings are listed only if `all`.
    pub fn summary(&self, all: bool) -> String {
        let against = self.baseline.iter().map(|baseline| format!(" against {}", baseline.label())).collect::<String>();
        let mut out = format!("{}{against}: {} answers compared", self.about.label(), self.tally.compared);
        let (known, open) =
            (self.of_kind(Kind::Fault, true), self.of_kind(Kind::Open, false).filter(|_| self.baseline.is_none()));
        let counts = [
            (known.clone().count(), "known fault", ""),
            (open.clone().count(), "choice", " on open questions"),
            (self.tally.skipped as usize, "slow request", " skipped"),
            (self.tally.unanswered as usize, "request", " that neither answered"),
            (self.tally.unshrunk as usize, "more wrong answer", " not shrunk"),
        ];
        for (number, noun, rest) in counts.into_iter().filter(|(number, ..)| *number > 0) {
            let _ = write!(out, ", {}{rest}", count(number, noun));
        }
        out.push_str(".\n");
        out.extend(known.chain(open).filter(|_| all).map(line));
        let declared = |about: &About| (about.extra_questions().collect::<Vec<_>>(), about.has(Feature::Tags));
        if let Some(baseline) = self.baseline.as_ref().filter(|baseline| declared(baseline) != declared(&self.about)) {
            let _ = writeln!(out, "  Only what it and {} both declare is compared.", baseline.label());
        }
        if !self.no_longer_shown.is_empty() {
            let ids: Vec<_> = self.no_longer_shown.iter().map(|id| brief(id, 80)).collect();
            let _ = writeln!(
                out,
                "  Mended: {}. Delete these where they are accepted, so that a return is new.",
                ids.join(", ")
            );
        }
        out
    }

    /// The new faults, explained. Against a baseline, the mended faults and the changed answers
    /// to open questions follow.
    pub fn news(&self) -> Result<String> {
        let mut out = String::new();
        let news: Vec<_> = self.of_kind(Kind::Fault, false).collect();
        let id = |one: &Reviewed| one.fault.as_ref().map(|fault| fault.id.clone());
        for findings in news.chunk_by(|a, b| id(a).is_some() && id(a) == id(b)) {
            out += &self.new_fault(findings)?;
        }
        for (kind, title) in [(Kind::Mended, "Mended"), (Kind::Open, "Other answers to open questions")] {
            let lines: String = self.of_kind(kind, false).filter(|_| self.baseline.is_some()).map(line).collect();
            out.extend((!lines.is_empty()).then(|| format!("\n{title}:\n{lines}")));
        }
        if self.is_too_faulty && self.new_faults().next().is_some() {
            let _ = writeln!(
                out,
                "\nThe faults of {} take so many forms that each run will find new ones. To be told of regressions alone, \
                 fuzz it against its last release, with --baseline.",
                self.about.label()
            );
        }
        Ok(out)
    }

    /// One fault, from the findings that show it.
    fn new_fault(&self, findings: &[&Reviewed]) -> Result<String> {
        let Reviewed { finding, fault, .. } = findings[0];
        let word = if self.baseline.is_some() { "REGRESSION" } else { "NEW FAULT" };
        let ids: Vec<_> = findings.iter().map(|one| one.finding.id.as_str()).collect();
        let hits = count(findings.iter().map(|one| one.hits as usize).sum(), "hit");
        let level = fault.as_ref().map_or(finding.clause().level, |fault| fault.level);
        let mut out = format!("\n{word} {} of {} ({level}, {hits})\n", ids.join(", "), self.about.label());
        out.extend(fault.iter().map(|fault| show::fault(fault, self.language)));
        let before = finding.witness().before.iter();
        out.extend(before.map(|before| format!("The baseline gives `{}`.\n", brief(&before.to_string(), 100))));
        if finding.id == UNSTEADY {
            out.push_str("It did not show again, so the parser's answers depend on chance or on older requests.\n");
        }
        // A case is one request.
        if finding.witness().earlier.is_none() {
            let _ = write!(out, "As a case for the suite:\n{}", printable(&finding.pasteable()?));
        }
        let others = findings.iter().map(|one| one.finding.witnesses.len()).sum::<usize>() - 1;
        out.extend(
            (others > 0).then(|| format!("It shows on {} too, which are saved.\n", count(others, "other input"))),
        );
        Ok(out)
    }
}

fn line(Reviewed { finding, hits, is_known, .. }: &Reviewed) -> String {
    let word = if *is_known {
        "known "
    } else if finding.kind == Kind::Open {
        "open "
    } else {
        ""
    };
    format!("  {word}{} ({}) {}\n", brief(&finding.id, 80), count(*hits as usize, "hit"), one_line(finding.witness()))
}

fn one_line(witness: &Witness) -> String {
    let before: String =
        witness.before.iter().map(|before| format!(", was {}", brief(&before.to_string(), 40))).collect();
    let got = brief(&witness.got.to_string(), 40);
    format!("{} ; {} => {got}{before}", brief(&witness.input(), 120), brief(&witness.asked(), 60))
}
