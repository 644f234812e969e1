//! A parser against its baseline: every change by site, and then what they come to.

use super::{Pieces, csv_line, label, of_files};
use crate::Table;
use robots_conformance::cases::Clause;
use robots_conformance::causes::Cause;
use robots_conformance::notation::brief;
use robots_conformance::show::count;
use robots_differential::findings::Kind;
use robots_survey::{Baseline, Change, Right, Survey};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt::Write;

fn behind<'a>(survey: &'a Survey, figure: &str) -> Vec<&'a Change> {
    let mut changes: Vec<_> = survey.all_changes().filter(|change| change.is_behind(figure)).collect();
    changes.sort();
    changes
}

pub(super) fn text<'a>(survey: &'a Survey, baseline: &Baseline, figure: &'a str) -> Pieces<'a> {
    let mut last_file = None;
    let list = behind(survey, figure).into_iter().map(move |change| {
        let is_first = last_file.replace(&change.file) != Some(&change.file);
        if is_first { site(change) + &line(change) } else { line(change) }
    });
    Box::new(list.chain([summary(survey, baseline)]))
}

pub(super) fn csv<'a>(survey: &'a Survey, figure: &'a str) -> Pieces<'a> {
    let header = ["site", "file", "agent", "url", "before", "after", "direction", "right", "fault", "spelling"];
    let line = |change: &Change| {
        csv_line(&[
            &change.site().unwrap_or_default(),
            &change.file,
            &change.agent,
            &change.url,
            change.before.id(),
            change.after.id(),
            change.direction(),
            change.right.id(),
            change.fault.as_deref().unwrap_or_default(),
            if change.unusual { "unusual" } else { "usual" },
        ])
    };
    Box::new([csv_line(&header)].into_iter().chain(behind(survey, figure).into_iter().map(line)))
}

fn site(change: &Change) -> String {
    let file = brief(&change.file, 300);
    change.site().map_or_else(|| format!("{file}\n"), |site| format!("{} ({file})\n", brief(&site, 300)))
}

fn line(change: &Change) -> String {
    let verdict = match change.right {
        Right::Before => "now wrong",
        Right::After => "now right",
        Right::Neither => "both wrong",
        Right::Open => "open",
    };
    let outcomes = match change.before.is_verdict() && change.after.is_verdict() {
        true => String::new(),
        false => format!("; was {}, is {}", change.before.id(), change.after.id()),
    };
    let (url, agent, fault) = (brief(&change.url, 2000), brief(&change.agent, 100), brief(change.row_id(), 100));
    format!("  {:<13}  {verdict:<10}  {url} for {agent} ({fault}{outcomes})\n", change.direction())
}

fn summary(survey: &Survey, baseline: &Baseline) -> String {
    let Some(parser) = survey.parsers.first() else { return String::new() };
    let size = |figure: &str| {
        let changes = survey.all_changes().filter(|change| change.is_behind(figure));
        (changes.clone().count(), changes.map(|change| &change.file).collect::<BTreeSet<_>>().len())
    };
    let (changed, files) = size("usual");
    let mut out = format!(
        "{}From {} to {}: {} in {}; {} compared.\n",
        if survey.disagreements > 0 { "\n" } else { "" },
        label(&baseline.name, &baseline.version),
        label(&parser.name, &parser.version),
        count(changed, "change"),
        of_files(survey, files as u64),
        count(parser.compared as usize, "answer"),
    );
    let mut figures = Table::new(&[">URLs", ">Files", "Change", "--list"]);
    for (figure, meaning) in [
        ("fetched", "newly fetched"),
        ("blocked", "newly blocked"),
        ("wrong", "now wrong"),
        ("mended", "now right"),
        ("open", "on an open question, where neither is wrong"),
        ("unusual", "besides, on URLs that are spelt unusually"),
    ] {
        let (urls, files) = size(figure);
        if figure != "unusual" || urls > 0 {
            figures.row([urls.to_string(), files.to_string(), meaning.into(), figure.into()]);
        }
    }
    let mut rows: Vec<_> = parser.causes.iter().collect();
    rows.sort_by_key(|row| (row.kind, Reverse(row.headline())));
    let mut faults = Table::new(&[">Files", ">Unusual", "Whose", "Fault or question", ""]);
    for row in rows {
        let (whose, words) = match row.kind {
            Kind::Open => ("open", Clause::named(&row.id).map(|clause| &*clause.says)),
            kind => (
                if kind == Kind::Fault { "parser" } else { "baseline" },
                Cause::named(&row.id).map(|cause| cause.switch.summary()),
            ),
        };
        let unusual = format!("+{}", row.unusual_files());
        faults.row([
            row.headline().to_string(),
            unusual,
            whose.into(),
            row.id.clone(),
            words.unwrap_or_default().into(),
        ]);
    }
    if survey.disagreements > 0 {
        let _ = write!(out, "\n{}\n{}\n", figures.text(), faults.text());
    }
    if baseline.both_failed > 0 {
        let _ = writeln!(out, "Neither gave a verdict on {}.", count(baseline.both_failed as usize, "URL"));
    }
    out
}
