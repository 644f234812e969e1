//! Writes a case into a case file, leaving what is there as it was typed.

use super::format::read_cases;
use super::{CaseFile, CaseText};
use crate::files::{Document, Version, safe_name, to_yaml, write_atomically};
use crate::{Error, Result};
use std::path::Path;

impl CaseFile {
    /// A valid case file that holds `case` alone.
    pub fn text_of(topic: &str, case: &CaseText) -> Result<String> {
        let text = to_yaml(&CaseFile { version: Version, topic: topic.to_owned(), cases: vec![case.clone()] })?;
        read_cases(&Document::embedded("the new case", &text))?;
        Ok(text)
    }

    /// Adds `case` at the end of the file at `path`, or starts that file.
    pub fn append(path: &Path, case: &CaseText) -> Result<()> {
        let alone = CaseFile::text_of(&safe_name(&path.file_stem().unwrap_or_default().to_string_lossy()), case)?;
        if !path.exists() {
            return write_atomically(path, alone);
        }
        let old = Document::open(path)?;
        let earlier = read_cases(&old)?;
        if let Some(index) = earlier.iter().position(|other| other.id.eq_ignore_ascii_case(&case.id)) {
            return Err(old.error_at(&[("cases", index)], format!("`{}` is there already; choose another id", case.id)));
        }
        let indent = old
            .text()
            .lines()
            .find_map(|line| line.split_once("- ").map(|(before, _)| before).filter(|before| before.trim().is_empty()))
            .unwrap_or_default();
        let end = if old.text().contains("\r\n") { "\r\n" } else { "\n" };
        let added: String = to_yaml(&[case])?
            .lines()
            .map(|line| if line.is_empty() { end.to_owned() } else { format!("{indent}{line}{end}") })
            .collect();
        let text = format!("{}{}{added}", old.text(), if old.text().ends_with('\n') { "" } else { end });
        match read_cases(&Document::embedded("", &text)) {
            Ok(cases) if cases.len() == earlier.len() + 1 => write_atomically(path, text),
            _ => Err(Error::Setup(format!(
                "{}: `cases` is not a plain list at the end of the file, so nothing was added; print the case and paste it",
                path.display()
            ))),
        }
    }
}
