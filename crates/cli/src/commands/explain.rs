use crate::options::{Format, token};
use crate::output::{self, BAD, GOOD, MUTED};
use crate::parsers::Choice;
use clap::Args;
use robots_conformance::literal::Language;
use robots_conformance::notation::{brief, encode};
use robots_conformance::protocol::{DEFAULT_AGENT, absolute};
use robots_conformance::show::{self, listing};
use robots_conformance::{Error, Feature, Page, Query, Result};
use robots_differential::explain::{Explanation, Opinion, Verdict};
use robots_survey::{is_text, read_one};
use std::fmt::Write;
use std::fs::File;
use std::path::PathBuf;

#[derive(Args)]
#[command(after_help = "\
Examples:
  robots-conformance explain robots.txt --agent Googlebot /v1.2/a.pdf https://example.com/search?q=a
  robots-conformance explain robots.txt --agent 'Mozilla/5.0 (compatible; bingbot/2.0)' / --parser protego
  curl -sL https://example.com/robots.txt | robots-conformance explain - /a
  robots-conformance explain page.html --page --header 'googlebot: noindex' --agent googlebot")]
pub struct Explain {
    /// A robots.txt, or with --page an HTML file; it may be gzipped, and - is standard input
    file: PathBuf,
    /// Paths or absolute URLs to judge
    #[arg(required_unless_present = "page", conflicts_with = "page")]
    urls: Vec<String>,
    /// The crawler's product token, or its whole User-Agent header
    #[arg(long, default_value = DEFAULT_AGENT)]
    agent: String,
    /// Explain a page's META tags and X-Robots-Tag headers
    #[arg(long)]
    page: bool,
    /// The value of one X-Robots-Tag line of the page; repeatable
    #[arg(long = "header", value_name = "VALUE", requires = "page")]
    headers: Vec<String>,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    parsers: Choice,
}

impl Explain {
    pub fn run(self) -> Result<bool> {
        let agent = token(&self.agent)?;
        let bytes = match self.file.to_string_lossy().as_ref() {
            "-" => read_one("standard input", Ok(std::io::stdin())),
            name => read_one(name, File::open(&self.file)),
        }?;
        let mut warnings = self.doubts(&bytes, &agent);
        let explanation = if self.page {
            let value = |header: &String| {
                header
                    .split_once(':')
                    .filter(|(name, _)| name.trim().eq_ignore_ascii_case("x-robots-tag"))
                    .map_or(header.clone(), |(_, value)| value.trim().to_owned())
            };
            Explanation::of_page(Page {
                html: bytes.clone(),
                headers: self.headers.iter().map(value).collect(),
                agent: agent.clone(),
                meta: Vec::new(),
            })
        } else {
            warnings.extend(robots_differential::explain::warnings(&bytes));
            Explanation::of_query(Query {
                robots: bytes.clone(),
                agent: agent.clone(),
                urls: self.urls.iter().map(|url| url_of(url)).collect::<Result<_>>()?,
            })
        };
        let opinions = self.parsers.each_that_starts(|mut adapter| {
            let suits = if self.page { adapter.about().has(Feature::Tags) } else { adapter.about().reads_files() };
            if suits || !self.parsers.is_everyone() { explanation.ask(&mut adapter).map(Some) } else { Ok(None) }
        })?;
        let verdicts = explanation.with(opinions.into_iter().flatten());

        if self.format == Format::Json {
            return output::print_json(
                &serde_json::json!({ "agent": agent, "warnings": warnings, "questions": verdicts }),
            )
            .map(|()| true);
        }
        let mut out = if self.page {
            String::new()
        } else {
            listing(&bytes, &verdicts.iter().filter_map(|verdict| verdict.line).collect::<Vec<_>>())
        };
        out.extend(warnings.iter().map(|warning| format!("\n{BAD}note:{BAD:#} {warning}\n")));
        verdicts.iter().for_each(|verdict| describe(verdict, &agent, &mut out));
        // With every parser, this would bury the answers.
        let opinions = verdicts.iter().flat_map(|verdict| &verdict.parsers).filter(|_| !self.parsers.is_everyone());
        let mut shown = std::collections::HashSet::new();
        for (parser, fault) in opinions.filter_map(|opinion| Some((&opinion.parser, opinion.fault.as_ref()?))) {
            if shown.insert((parser, &fault.id)) {
                let _ = write!(
                    out,
                    "\nFAULT {} of {parser}\n{}",
                    show::heading(fault),
                    show::fault(fault, Language::Other)
                );
            }
        }
        output::print(&out).map(|()| true)
    }

    /// Signs that this is not the question the user meant to ask. Each would else end in a bare "allow".
    fn doubts(&self, bytes: &[u8], agent: &str) -> Vec<String> {
        let start = bytes[..bytes.len().min(512)].trim_ascii_start().to_ascii_lowercase();
        let is_html = start.starts_with(b"<!doctype html") || start.starts_with(b"<html");
        let is_token =
            agent == "*" || agent.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter));
        let doubts = [
            (
                bytes.is_empty() && self.headers.is_empty(),
                "the file is empty; if it was downloaded, check that this worked",
            ),
            (!is_text(bytes), "the file has bytes that are not text; if it is packed, unpack it first"),
            (is_html && !self.page, "the file is an HTML page, read here as a robots.txt; --page explains its tags"),
            (
                !is_token,
                "--agent is not one product token, so parsers may read only its start; give one such as Googlebot",
            ),
        ];
        doubts.into_iter().filter(|(holds, _)| *holds).map(|(_, doubt)| doubt.to_owned()).collect()
    }
}

fn url_of(text: &str) -> Result<String> {
    let is_scheme = |scheme: &str| !scheme.is_empty() && scheme.chars().all(|letter| letter.is_ascii_alphabetic());
    if text.starts_with('/') || text.split_once("://").is_some_and(|(scheme, _)| is_scheme(scheme)) {
        Ok(absolute(text))
    } else {
        Err(Error::Setup(format!(
            "`{}` is neither a path nor an absolute URL; begin it with / or https://, and give the crawler with --agent",
            brief(text, 200)
        )))
    }
}

fn describe(verdict: &Verdict, agent: &str, out: &mut String) {
    let _ = writeln!(
        out,
        "\n{} {}: {GOOD}{}{GOOD:#}",
        brief(agent, 60),
        brief(&encode(verdict.question.as_bytes()), 200),
        verdict.answer
    );
    out.extend(verdict.reasons.iter().map(|reason| format!("  {}\n", brief(reason, 400))));
    if let Some(clause) = verdict.clause {
        let _ = writeln!(out, "  {}: {}", clause.source, clause.says);
    }
    if let Some(clause) = verdict.open_question {
        let _ = writeln!(out, "  Sound parsers may differ here ({}): {}", clause.id, clause.says);
    }
    let width = verdict.parsers.iter().map(|opinion| opinion.parser.chars().count()).max().unwrap_or(0);
    for Opinion { parser, answer, agrees, cause, cause_summary, fault } in &verdict.parsers {
        let style = if *agrees { MUTED } else { BAD };
        let cause = cause
            .zip(*cause_summary)
            .map(|(cause, summary)| format!("  {cause}: {summary}"))
            .or(fault.as_ref().map(|fault| format!("  {}", brief(&fault.title, 200))));
        let cause = cause.unwrap_or_default();
        let _ = writeln!(out, "    {parser:width$}  {style}{answer}{style:#}{cause}");
    }
}
