//! Carries an author's comments over a rewrite, since YAML libraries drop them.

use serde_yaml::Value;

/// Each comment, and the `cause` or `id` line that it belongs to.
#[derive(Clone, Debug, Default)]
pub(super) struct Comments(Vec<(Option<String>, String)>);

impl Comments {
    /// A comment on a line of its own goes with the next cause or case, and any other with its own.
    /// `is_value` says whether some text is part of a value, as a line of a long reason is.
    pub fn read(text: &str, is_value: impl Fn(&str) -> bool) -> Comments {
        let (mut comments, mut owner, mut waiting_from) = (Vec::new(), None, 0);
        for line in text.lines() {
            let (content, comment) = line.split_at(comment_start(line, &is_value).unwrap_or(line.len()));
            if let Some(name) = owner_name(content) {
                owner = Some(name);
                comments[waiting_from..].iter_mut().for_each(|(its, _): &mut (_, _)| *its = owner.clone());
            }
            comments.extend((!comment.is_empty()).then(|| (owner.clone(), comment.trim_end().to_owned())));
            if !content.trim().is_empty() {
                waiting_from = comments.len();
            }
        }
        Comments(comments)
    }

    /// `yaml` with each comment above its cause or case, or at the top if that is gone.
    pub fn put_into(&self, yaml: &str) -> String {
        let (mut left, mut body) = (self.0.clone(), String::new());
        for line in yaml.lines() {
            if let Some(name) = owner_name(line) {
                let indent = &line[..line.len() - line.trim_start().len()];
                let its: Vec<_>;
                (its, left) = left.into_iter().partition(|(owner, _)| owner.as_ref() == Some(&name));
                body.extend(its.iter().map(|(_, comment)| format!("{indent}{comment}\n")));
            }
            body.extend([line, "\n"]);
        }
        left.into_iter().map(|(_, comment)| comment + "\n").chain([body]).collect()
    }
}

fn owner_name(content: &str) -> Option<String> {
    let name = content.trim().strip_prefix("- ")?;
    (name.starts_with("id:") || name.starts_with("cause:")).then(|| name.replace(['"', '\''], "").to_lowercase())
}

/// The first `#` from which the line can be cut without changing what it says.
fn comment_start(line: &str, is_value: impl Fn(&str) -> bool) -> Option<usize> {
    let meaning = |text| serde_yaml::from_str::<Value>(text).ok();
    let marks = line.match_indices('#').map(|(at, _)| at).filter(|&at| at == 0 || line[..at].ends_with([' ', '\t']));
    marks.take(20).find(|&at| !is_value(line.trim()) && meaning(&line[..at]) == meaning(line))
}
