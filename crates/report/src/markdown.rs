//! Keeps text from becoming markup.

use robots_conformance::notation::printable;

/// `text` as one line of Markdown that shows just so, also in a table.
pub(crate) fn text(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for character in printable(&text.replace('\n', " ")).chars() {
        match character {
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '&' => out.push_str("&amp;"),
            // Hosts turn these into mentions.
            '@' => out.push_str("&#64;&#8203;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '#' => out.extend(['\\', character]),
            _ => out.push(character),
        }
    }
    out
}

/// `text` as a code span, or as plain [`text`] where a span would not hold it.
pub(crate) fn code(code: &str) -> String {
    let code = printable(&code.replace('\n', "\\n"));
    if code.is_empty() || code.contains(['`', '|', '<']) { text(&code) } else { format!("`{code}`") }
}

/// A sentence of our own tables, in which backticks mark code.
pub(crate) fn prose(sentence: &str) -> String {
    let parts = sentence.split('`').enumerate();
    parts.map(|(index, part)| if index % 2 == 1 { code(part) } else { text(part) }).collect()
}

/// `lines` as a block of code, in a fence that they cannot close.
pub(crate) fn fenced(language: &str, lines: &str) -> String {
    let longest = lines.split(|character| character != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", lines.trim_end_matches('\n'))
}
