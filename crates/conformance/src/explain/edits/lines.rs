//! Edits of how lines are written, and of lines that are no rule and no agent.

use super::paths::replace_in_paths;
use crate::shrink::{Draft, Piece};
use crate::units::{Unit, key_name, units};
use bstr::ByteSlice;
use robots_reference::Key;

pub fn end_in_line_feeds(draft: &mut Draft) {
    draft.edit_lines(|line| line.end.contains(&b'\r'), |line| line.end = b"\n".into());
}

pub fn end_last_line(draft: &mut Draft) {
    draft.edit_lines(|line| line.end.is_empty(), |line| line.end = b"\n".into());
}

pub fn replace_odd_bytes(draft: &mut Draft) {
    let is_odd = |unit: &Unit<'_>| {
        let is_invisible = unit.means.is_control() || unit.means.is_whitespace() || unit.means == '\u{FEFF}';
        !unit.is_escaped() && (unit.is_bad_utf8() || is_invisible && !" \t".contains(unit.means))
    };
    let plain =
        |text: &[u8]| units(text).flat_map(|unit| if is_odd(&unit) { b"x" } else { unit.written }).copied().collect();
    let in_rules = draft.lines.iter().filter(|line| line.is_rule()).flat_map(|line| units(&line.value));
    let odd: Vec<char> = in_rules.filter(is_odd).map(|unit| unit.means).collect();
    replace_in_paths(draft, |unit, _| odd.contains(&unit.means));
    draft.edit_lines(
        |line| units(&line.value).chain(units(&line.tail)).any(|unit| is_odd(&unit)),
        |line| (line.value, line.tail) = (plain(&line.value), plain(&line.tail)),
    );
}

pub fn join_agent_lines(draft: &mut Draft) {
    let lines = std::mem::take(&mut draft.lines);
    for line in lines {
        let last_record = draft.lines.iter().rposition(|line| line.key == Key::UserAgent || line.is_rule());
        if let Some(at) = last_record.filter(|&at| [line.key, draft.lines[at].key] == [Key::UserAgent; 2]) {
            draft.lines.truncate(at + 1);
        }
        draft.lines.push(line);
    }
}

/// The part of a line in which a comment stands.
fn remark(line: &mut Piece) -> &mut Vec<u8> {
    if line.key == Key::Other { &mut line.value } else { &mut line.tail }
}

fn has_comment(line: &Piece) -> bool {
    line.parts().iter().any(|part| part.contains(&b'#'))
}

pub fn empty_comments(draft: &mut Draft) {
    draft.edit_lines(has_comment, |line| {
        let text = remark(line);
        text.truncate(text.find_byte(b'#').map_or(text.len(), |at| at + 1));
    });
}

pub fn drop_comments(draft: &mut Draft) {
    draft.lines.retain(|line| line.key != Key::Other || !line.value.trim_ascii().starts_with(b"#"));
    draft.edit_lines(has_comment, |line| {
        let text = remark(line);
        text.truncate(text.split_str("#").next().unwrap_or_default().trim_ascii_end().len());
    });
}

pub fn drop_blank_lines(draft: &mut Draft) {
    draft.lines.retain(|line| line.key != Key::Other || !line.value.trim_ascii().is_empty());
}

pub fn space_plainly(draft: &mut Draft) {
    draft.edit_lines(
        |line| line.key != Key::Other,
        |line| {
            line.head.retain(|byte| !b" \t".contains(byte));
            line.head.extend((!line.value.is_empty()).then_some(b' '));
            line.tail = line.tail.trim_ascii_start().into();
        },
    );
}

pub fn capitalise_keys(draft: &mut Draft) {
    draft.edit_lines(
        |line| line.key != Key::Other,
        |line| {
            line.head = line.head.to_ascii_lowercase().replace(key_name(line.key).to_lowercase(), key_name(line.key))
        },
    );
}

pub fn drop_unknown_lines(draft: &mut Draft) {
    draft.lines.retain(|line| line.key != Key::Other || matches!(line.value.trim_ascii(), [] | [b'#', ..]));
}

pub fn drop_delays(draft: &mut Draft) {
    draft.lines.retain(|line| line.key != Key::CrawlDelay);
}

pub fn drop_sitemaps(draft: &mut Draft) {
    draft.lines.retain(|line| line.key != Key::Sitemap);
}

pub fn keep_one_sitemap(draft: &mut Draft) {
    let mut has_one = false;
    draft.lines.retain(|line| line.key != Key::Sitemap || !std::mem::replace(&mut has_one, true));
}

pub fn use_plain_values(draft: &mut Draft) {
    draft.edit_lines(|line| line.key == Key::CrawlDelay, |line| line.value = b"1".into());
    draft.edit_lines(|line| line.key == Key::Sitemap, |line| line.value = b"http://a.bc/z".into());
}
