use super::survey::{Format, print};
use clap::Args;
use robots_conformance::{Error, Result};
use std::path::PathBuf;

#[derive(Args)]
#[command(after_help = "\
Exits 1 if a survey that is merged failed, or if a shard is missing. Surveys that overlap are refused.

Example:
  robots-conformance merge 1.json 2.json --format json > survey.json")]
pub struct Merge {
    /// Results saved by `survey --format json`, or by an earlier merge
    #[arg(required = true)]
    surveys: Vec<PathBuf>,
    /// List only the changes behind this figure, if the surveys have a baseline
    #[arg(long, value_name = "FIGURE")]
    list: Option<String>,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
}

impl Merge {
    pub fn run(self) -> Result<bool> {
        let survey = robots_survey::Survey::merged(&self.surveys)?;
        let is_listed = self.list.is_none() || self.list == survey.figure;
        if survey.baseline.is_none() && (!is_listed || self.format == Format::Csv && survey.figure.is_none()) {
            return Err(Error::Setup("these surveys hold no such list of files; give --list to each `survey`".into()));
        }
        print(&survey, None, self.format, self.list.as_deref())?;
        survey.verdict().map(|()| true)
    }
}
