//! A badge for a parser's README.

use crate::html::render;
use crate::scoreboard::{Area, score};
use minijinja::context;
use robots_conformance::results::ParserResult;
use robots_conformance::{Level, Result};

/// The share of the `must` checks that the parser passes, as SVG. It is rounded down, so that only
/// a parser that passes them all shows 100%.
pub fn svg(parser: &ParserResult) -> Result<String> {
    let must = score(parser, Area::Robots, &[Level::Must]);
    let (message, colour) = match (must.passed * 100).checked_div(must.judged) {
        None => ("skipped".to_owned(), "#6e7781"),
        Some(percent) => (
            format!("must {percent}%"),
            [(100, "#1a7f37"), (90, "#9a6700")]
                .iter()
                .find(|(least, _)| percent >= *least)
                .map_or("#cf222e", |step| step.1),
        ),
    };
    render(
        "badge.xml",
        include_str!("../templates/badge.svg"),
        context! { parser => parser.about.label(), message, colour },
    )
}
