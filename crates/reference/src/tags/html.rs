//! Finds the META tags of a page. What they say is left to `syntax`.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// The `name` and `content` of each META tag that has both, in the head or the body. Comments and
/// the text of scripts, styles, titles and text areas hold no tags.
pub fn meta_tags(html: &[u8]) -> Vec<(String, String)> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let tokens = Tokenizer::new_with_emitter(html, emitter).flatten();
    let pairs = tokens.filter_map(|token| match token {
        Token::StartTag(tag) if *tag.name == b"meta" => {
            let text = |key: &[u8]| Some(String::from_utf8_lossy(tag.attributes.get(key)?).into_owned());
            Some((text(b"name")?, text(b"content")?))
        }
        _ => None,
    });
    pairs.collect()
}
