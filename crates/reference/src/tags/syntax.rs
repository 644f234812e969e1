//! Splits a META tag's content or a header line into directives. Their meaning is left to
//! `directives`.

use crate::selection::is_token_byte;

const VALUED: [&str; 4] = ["max-snippet", "max-image-preview", "max-video-preview", "unavailable_after"];

pub(super) struct Item {
    /// The latest `bot:` prefix of a header line.
    pub bot: Option<String>,
    pub name: String,
    pub value: String,
}

/// The items of a comma list, in lower case. Only a header line may address a bot.
pub(super) fn items(list: &str, is_header: bool) -> Vec<Item> {
    let list = list.to_ascii_lowercase();
    let mut items: Vec<Item> = Vec::new();
    let mut bot = None;
    for part in list.split(',') {
        // In "Thu, 31 Jan 2030" the comma belongs to the date.
        let weekday = items.last_mut().filter(|last| {
            last.name == "unavailable_after" && last.value.bytes().all(|byte| byte.is_ascii_alphabetic())
        });
        if let Some(last) = weekday.filter(|_| part.trim_ascii().starts_with(|first: char| first.is_ascii_digit())) {
            last.value = format!("{}, {}", last.value, part.trim_ascii());
            continue;
        }
        let (mut name, mut value) = name_and_value(part);
        if is_header && part.contains(':') && !VALUED.contains(&name) && name.bytes().all(is_token_byte) {
            bot = Some(name.to_owned());
            (name, value) = name_and_value(value);
        }
        items.push(Item { bot: bot.clone(), name: name.to_owned(), value: value.to_owned() });
    }
    items
}

fn name_and_value(part: &str) -> (&str, &str) {
    let (name, value) = part.split_once(':').unwrap_or((part, ""));
    (name.trim_ascii(), value.trim_ascii())
}
