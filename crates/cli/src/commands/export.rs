use crate::options::Cases;
use crate::output;
use clap::Args;
use robots_conformance::show::count;
use robots_conformance::{Error, Level, Result, Selection};
use robots_report::export;

#[derive(Args)]
#[command(after_help = "\
Examples:
  robots-conformance export --level must > cases.json
  robots-conformance export --compact > cases.json
  robots-conformance export --schema > schema.json")]
pub struct Export {
    /// Print the JSON Schema of case files, for an editor
    #[arg(long)]
    schema: bool,
    /// Keep repeats folded and text readable, which makes the file small enough to vendor
    #[arg(long, conflicts_with = "schema")]
    compact: bool,
    /// The only format
    #[arg(long, value_parser = ["json"], default_value = "json")]
    format: String,
    #[command(flatten)]
    cases: Cases,
}

impl Export {
    pub fn run(self) -> Result<bool> {
        if self.schema {
            return output::print(robots_cases::SCHEMA).map(|()| true);
        }
        let library = self.cases.library()?;
        let ids = self.cases.ids(&library)?;
        let cases: Vec<_> = ids.iter().filter_map(|id| library.get(id)).collect();
        if cases.is_empty() {
            return Err(Error::Setup(
                "variants are derived by the runner, and are not exported; select another topic".into(),
            ));
        }
        // Without a filter, nobody asked for the variants.
        let unfiltered = Selection { level: self.cases.level, ..Selection::default() }.ids(&library)?;
        if cases.len() < ids.len() && ids != unfiltered {
            let variants = count(ids.len() - cases.len(), "variant");
            output::note(&format!("warning: left out {variants}, as those are derived by the runner"));
        }
        let weakest = self.cases.level.unwrap_or(Level::Open);
        match self.compact {
            true => output::print(&export::compact(cases, weakest))?,
            false => output::print_json(&export::document(cases, weakest))?,
        }
        Ok(true)
    }
}
