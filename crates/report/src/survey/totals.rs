//! Each parser against the reference: its total, its faults, and apart from them its choices.

use super::{Pieces, csv_line, label, of_files, percent};
use crate::Table;
use robots_conformance::notation::brief;
use robots_differential::Sighting;
use robots_differential::findings::Kind;
use robots_survey::{Listed, ParserSurvey, Survey};
use std::cmp::Reverse;
use std::fmt::Write;

const MOST_ROWS: usize = 25;

pub(super) fn text(survey: &Survey) -> Pieces<'_> {
    let heading = |one: &Listed| format!("{}, {} {}:\n", brief(&one.parser, 100), kind(one.kind), brief(&one.id, 100));
    let rows = survey.listed.as_deref().unwrap_or_default().chunk_by(move |a, b| heading(a) == heading(b));
    let list = rows.map(move |row| {
        heading(&row[0])
            + &row.iter().map(|one| format!("  {}\n", sighting(&one.sighting, 300))).collect::<String>()
            + "\n"
    });
    let hint = match &survey.figure {
        None => "To see the files behind a figure, add --list with `wrong`, `unusual`, `open` or an id.\n".into(),
        Some(figure) if survey.listed.iter().all(Vec::is_empty) => {
            format!("No file is behind `{}`.\n", brief(figure, 100))
        }
        Some(_) => String::new(),
    };
    let Survey { files, disagreements, unexplained, .. } = survey;
    let sum = format!("{files} files, {disagreements} disagreements, {unexplained} unexplained.\n{hint}");
    Box::new(list.chain(survey.parsers.iter().map(|parser| parser_text(survey, parser))).chain([sum]))
}

pub(super) fn csv(survey: &Survey) -> Pieces<'_> {
    let header = csv_line(&["parser", "kind", "id", "file", "asked", "expected", "got", "spelling"]);
    let line = |Listed { parser, kind: its_kind, id, sighting: seen }: &Listed| {
        let spelling = if seen.unusual { "unusual" } else { "usual" };
        csv_line(&[parser, kind(*its_kind), id, &seen.file, &seen.asked, &seen.expected, &seen.got, spelling])
    };
    Box::new([header].into_iter().chain(survey.listed.iter().flatten().map(line)))
}

fn kind(kind: Kind) -> &'static str {
    if kind == Kind::Open { "open" } else { "fault" }
}

fn sighting(seen: &Sighting, width: usize) -> String {
    let spelling = if seen.unusual { " (unusual spelling)" } else { "" };
    format!("{}: {} => {}{spelling}", brief(&seen.file, width), brief(&seen.asked, width), brief(&seen.got, width / 2))
}

fn parser_text(survey: &Survey, parser: &ParserSurvey) -> String {
    let name = label(&parser.name, &parser.version);
    let mut out = match parser.totals {
        Some(totals) if totals.unusual > 0 => format!(
            "{name}: wrong on {}, and on {} more if URLs are spelt unusually\n",
            of_files(survey, totals.wrong),
            totals.unusual
        ),
        Some(totals) => format!("{name}: wrong on {}\n", of_files(survey, totals.wrong)),
        None => format!(
            "{name}: differs on {}, counting open questions and unusual spellings, as release 0.1.0 did\n",
            of_files(survey, parser.files_affected)
        ),
    };
    out += &table(survey, parser, Kind::Fault, "Fault");
    let choices = table(survey, parser, Kind::Open, "Choice");
    if let Some(totals) = parser.totals.filter(|_| !choices.is_empty()) {
        let _ =
            writeln!(out, "No fault: it chooses otherwise on an open question in {}", of_files(survey, totals.open));
    }
    let ParserSurvey { disagreements, compared, unexplained, .. } = parser;
    format!("{out}{choices}In all, {disagreements} of {compared} answers differ, {unexplained} unexplained.\n\n")
}

fn table(survey: &Survey, parser: &ParserSurvey, kind: Kind, name: &str) -> String {
    let mut rows: Vec<_> = parser.causes.iter().filter(|row| row.kind == kind).collect();
    rows.sort_by_key(|row| Reverse(row.headline()));
    let mut table = Table::new(&[">Share", ">Files", ">Unusual", name, "Smallest example"]);
    for row in rows.iter().take(MOST_ROWS) {
        table.row([
            percent(survey, row.headline()),
            row.headline().to_string(),
            row.usual_files.map_or("?".into(), |_| format!("+{}", row.unusual_files())),
            format!("{}{}", row.id, if row.explained || kind == Kind::Open { "" } else { " (new)" }),
            row.example.iter().map(|example| sighting(example, 60)).collect(),
        ]);
    }
    match rows.len() {
        0 => String::new(),
        1..=MOST_ROWS => table.text(),
        all => format!("{}and {} rarer ones, which --format json lists\n", table.text(), all - MOST_ROWS),
    }
}
