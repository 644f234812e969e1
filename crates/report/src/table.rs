//! One table, for a terminal or for Markdown.

use crate::markdown;
use comfy_table::{CellAlignment, presets};
use robots_conformance::notation::brief;

/// Rows of plain text under a header.
pub struct Table {
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A table with these column names. One that begins with `>` is aligned to the right.
    pub fn new(header: &[&str]) -> Table {
        Table { header: header.iter().map(ToString::to_string).collect(), rows: Vec::new() }
    }

    /// Adds a row.
    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.header.iter().map(|name| name.trim_start_matches('>').to_owned())
    }

    /// The table with aligned columns.
    pub fn text(&self) -> String {
        let mut table = comfy_table::Table::new();
        table.load_preset(presets::NOTHING).set_header(self.names());
        table.add_rows(self.rows.iter().map(|row| row.iter().map(|cell| brief(cell, 300))));
        for (column, name) in table.column_iter_mut().zip(&self.header) {
            column.set_padding((0, 2)).set_cell_alignment(if name.starts_with('>') {
                CellAlignment::Right
            } else {
                CellAlignment::Left
            });
        }
        table.trim_fmt() + "\n"
    }

    /// The table in Markdown.
    pub fn markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let rule = self.header.iter().map(|name| if name.starts_with('>') { "--:" } else { "---" }.to_owned());
        let rows = self.rows.iter().map(|row| line(row.iter().map(|cell| markdown::text(cell)).collect()));
        [line(self.names().collect()), line(rule.collect())].into_iter().chain(rows).collect()
    }
}
