//! Makes a case's file or page fit to serve to a crawler: with the crawler's own token, and with nothing
//! that leads away from loopback.

use bstr::ByteSlice;
use robots_conformance::http::OWN_ORIGIN;
use robots_conformance::{Page, Query};
use robots_reference::{DEFAULT_LIMIT, Key, Robots, read_lines};

pub(crate) const LINKED_PAGE: &str = "/linked.html";

/// An agent that can stand for that of `query`. Each costs a crawl of its own, and names such as `thirdbot`
/// and `lastbot` test nothing by their spelling but its case, unless the file has letters that resemble theirs.
pub(crate) fn plainest_agent(Query { robots, agent, .. }: &Query) -> &str {
    let stem =
        agent.strip_suffix("bot").or(agent.strip_suffix("Bot")).filter(|stem| stem.len() > 1 && robots.is_ascii());
    match stem
        .filter(|stem| stem.bytes().all(|byte| byte.is_ascii_alphabetic()) && !stem.eq_ignore_ascii_case("example"))
    {
        Some(stem) if stem.bytes().all(|byte| byte.is_ascii_lowercase()) => "otherbot",
        Some(_) => "OtherBot",
        None => agent,
    }
}

/// The file of `query` for a crawler called `token`, unless a verdict would change.
pub(crate) fn file(query: &Query, token: &str) -> Option<Vec<u8>> {
    let (written, agent) = (&query.robots, query.agent.as_bytes());
    let (mut file, mut copied, mut has_sitemap) = (Vec::new(), 0, false);
    for line in read_lines(written).filter(|line| !line.whole.is_empty()) {
        let start = |part: &[u8]| part.as_ptr() as usize - written.as_ptr() as usize;
        let is_rule = matches!(line.key, Key::Allow | Key::Disallow);
        let (part, new) = match sitemap_value(line.whole)
            .filter(|value| !is_rule && line.key != Key::UserAgent || value.contains_str("//"))
        {
            Some(value) => {
                has_sitemap = true;
                (value, format!("{OWN_ORIGIN}/the-sitemap.xml").into_bytes())
            }
            None if is_rule || line.value.is_empty() || agent == token.as_bytes() => continue,
            None => (line.value, renamed(line.value, agent, token.as_bytes(), line.key == Key::UserAgent)),
        };
        file.extend([&written[copied..start(part)], &new].concat());
        copied = start(part) + part.len();
    }
    file.extend(&written[copied..]);
    let (before, after) = (Robots::parse(written, &query.agent), Robots::parse(&file, token));
    // The server's origin has another length than what stands for it.
    let may_move_limit = has_sitemap && file.len() > DEFAULT_LIMIT;
    let is_same = !may_move_limit && query.urls.iter().all(|url| before.allows(url) == after.allows(url));
    drop(after);
    is_same.then_some(file)
}

/// All that follows any spelling of `Sitemap:` that a lenient crawler might accept.
fn sitemap_value(line: &[u8]) -> Option<&[u8]> {
    let lower = line.to_ascii_lowercase();
    let end = ["sitemap", "site-map", "site map"].iter().filter_map(|key| Some(lower.find(key)? + key.len())).min()?;
    let end = end + usize::from(lower[end..].starts_with(b"s"));
    Some(&line[end + line[end..].find_not_byteset(" \t:")?..])
}

/// `text` with `token` for `agent`, so that each name stays as like the one as it was like the other:
/// the same, the same in another case, longer, or (if `is_agent_line`) a part of it.
fn renamed(text: &[u8], agent: &[u8], token: &[u8], is_agent_line: bool) -> Vec<u8> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
    let lower_agent = agent.to_ascii_lowercase();
    let rename = |word: &[u8]| {
        let lower = word.to_ascii_lowercase();
        let found = lower.find(&lower_agent).filter(|_| is_agent_line || lower == lower_agent);
        match (found, lower_agent.find(&lower)) {
            (Some(at), _) if word[at..].starts_with(agent) => [&word[..at], token, &word[at + agent.len()..]].concat(),
            (Some(at), _) => [&word[..at], &other_case(token), &word[at + agent.len()..]].concat(),
            _ if word.eq_ignore_ascii_case(token) => agent.to_vec(),
            (_, Some(0)) if is_agent_line && token.len() > 1 => token[..token.len() - 1].to_vec(),
            (_, Some(_)) if is_agent_line && token.len() > 1 => token[1..].to_vec(),
            _ => word.to_vec(),
        }
    };
    if agent.is_empty() || !agent.iter().all(is_in_name) {
        return text.replace(agent, token);
    }
    let runs = text.chunk_by(|a, b| is_in_name(a) == is_in_name(b));
    runs.flat_map(|run| if is_in_name(&run[0]) { rename(run) } else { run.to_vec() }).collect()
}

fn other_case(name: &[u8]) -> Vec<u8> {
    name.iter().map(|byte| if byte.is_ascii_alphabetic() { byte ^ 0x20 } else { *byte }).collect()
}

/// The page with a link to [`LINKED_PAGE`], and its header values, for a crawler called `token`.
pub(crate) fn page(page: &Page, token: &str) -> Option<(Vec<u8>, Vec<String>)> {
    let is_unsendable =
        |header: &String| header.contains(|character: char| character.is_control() && character != '\t');
    if page.html.contains_str("//") || page.headers.iter().any(is_unsendable) {
        return None;
    }
    let rename = |text: &[u8]| renamed(text, page.agent.as_bytes(), token.as_bytes(), false);
    let mut html = rename(&page.html);
    let end = html.to_ascii_lowercase().rfind("</body>").unwrap_or(html.len());
    html.splice(end..end, format!("<a href=\"{OWN_ORIGIN}{LINKED_PAGE}\">link</a>").into_bytes());
    Some((html, page.headers.iter().map(|header| rename(header.as_bytes()).to_str_lossy().into_owned()).collect()))
}

/// The page with its restrictions misspelt. The markup stays, as it may hide the link.
pub(crate) fn without_restrictions(html: &[u8]) -> Vec<u8> {
    let (lower, mut html) = (html.to_ascii_lowercase(), html.to_vec());
    ["nofollow", "noindex", "none"].iter().flat_map(|word| lower.find_iter(word)).for_each(|at| html[at] = b'x');
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dressed(robots: &str, token: &str) -> Option<String> {
        file(&Query::on_paths(robots, &["/a"]), token).map(|file| String::from_utf8(file).unwrap())
    }

    #[test]
    fn names_stay_as_like_the_token_as_they_were() {
        let lines =
            |names: [&str; 7]| names.map(|name| format!("User-agent: {name}\r\nDisallow: /examplebot\r\n")).concat();
        let written = lines(["examplebot/1.2", "ExampleBot", "examplebot-news", "example", "bot", "wget", "otherbot"]);
        let served = lines(["Wget/1.2", "wGET", "Wget-news", "Wge", "get", "examplebot", "otherbot"]);
        assert_eq!(dressed(&written, "Wget"), Some(served));
    }

    #[test]
    fn no_spelling_of_a_sitemap_leads_away() {
        let keys =
            ["Sitemap: ", "\u{FEFF}SITEMAP:", "site-map ", "Sitemaps : ", "# sitemap: ", "Disallow: /b # Sitemap: "];
        for key in keys {
            let served = dressed(
                &format!("{key}https://example.com/s.xml\nUser-agent: *\nDisallow: /sitemap.xml\n"),
                "examplebot",
            );
            assert_eq!(
                served,
                Some(format!("{key}{OWN_ORIGIN}/the-sitemap.xml\nUser-agent: *\nDisallow: /sitemap.xml\n"))
            );
        }
    }

    #[test]
    fn a_file_whose_last_rule_would_pass_the_limit_is_not_served() {
        let (head, rule) = ("User-agent: examplebot\n", "\nDisallow: /a\n");
        let written = [head, &"#".repeat(DEFAULT_LIMIT - head.len() - rule.len()), rule].concat();
        assert!(dressed(&written, "Wget").is_some());
        assert_eq!(dressed(&written, "a-much-longer-token"), None);
    }
}
