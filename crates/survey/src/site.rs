//! Which site a URL or a file belongs to. A site is a host, with its port unless that is the default.

use robots_conformance::protocol::{ORIGIN, split_origin};
use std::net::Ipv4Addr;

/// What people put after the host when they save a site's robots.txt, in the order in which it is cut.
const ENDINGS: [&str; 5] = [".gz", ".txt", ".robots", "_robots", "-robots"];
/// Endings that tell a copy of a file, and are no top-level domain.
const NOT_DOMAINS: [&str; 7] = ["bak", "html", "old", "orig", "robots", "tmp", "txt"];

/// The site of an http or https URL.
pub(crate) fn of_url(url: &str) -> Option<String> {
    let origin = split_origin(url).0.to_lowercase();
    let (scheme, authority) = origin.split_once("://").filter(|(scheme, _)| matches!(*scheme, "http" | "https"))?;
    let site = authority.rsplit('@').next()?;
    let site = site.strip_suffix(if scheme == "http" { ":80" } else { ":443" }).unwrap_or(site);
    Some(site.trim_end_matches('.').to_owned()).filter(|site| !site.is_empty())
}

/// The site of a file that is named by its URL, or as `example.org`, `example.org.txt` or `example.org/robots.txt`.
pub(crate) fn of_file(name: &str) -> Option<String> {
    of_url(name).or_else(|| {
        let name = name.to_lowercase();
        let mut parts = name.rsplit(['/', '\\']);
        let stem = ENDINGS.iter().fold(parts.next()?, |stem, ending| stem.strip_suffix(ending).unwrap_or(stem));
        // The part before a member of an archive may be the archive.
        let is_folder = |part: &&str| !crate::packing::is_archive_name(part);
        let site = if stem == "robots" { parts.next().filter(is_folder)? } else { stem };
        is_site(site).then(|| site.to_owned())
    })
}

/// Whether `text` reads as a domain name or an IPv4 address, with or without a port.
pub(crate) fn is_site(text: &str) -> bool {
    let host = text.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(text, |(host, _)| host);
    let is_label = |label: &str| !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    let is_top = |top: &str| {
        top.starts_with("xn--") || top.len() > 1 && top.chars().all(char::is_alphabetic) && !NOT_DOMAINS.contains(&top)
    };
    host.parse::<Ipv4Addr>().is_ok()
        || host.split('.').all(is_label) && host.rsplit_once('.').is_some_and(|(_, top)| is_top(top))
}

/// The scheme and site of the file called `name`, or else those of the cases.
pub(crate) fn origin(name: &str) -> String {
    match of_url(name) {
        Some(_) => split_origin(name).0.to_owned(),
        None => of_file(name).map_or(ORIGIN.into(), |site| format!("https://{site}")),
    }
}

#[cfg(test)]
mod tests {
    use super::of_file;

    #[test]
    fn a_file_is_of_the_site_in_its_name() {
        for name in [
            "HTTP://user@A.org:80/robots.txt",
            "saved/a.org",
            "a.org.txt",
            "a.org.robots.txt.gz",
            "a.org_robots.txt",
            "all.tar/a.org/robots.txt",
        ] {
            assert_eq!(of_file(name).as_deref(), Some("a.org"), "{name}");
        }
        assert_eq!(of_file("https://a.org:8443/robots.txt").as_deref(), Some("a.org:8443"));
        assert_eq!(of_file("files/10.0.0.1").as_deref(), Some("10.0.0.1"));
        for name in [
            "robots.txt",
            "files/robots.txt",
            "a.org/7.txt",
            "robots.txt.bak",
            "v1.2",
            "tmp.a7/robots.txt",
            "all.tar/robots.txt",
        ] {
            assert_eq!(of_file(name), None, "{name}");
        }
    }
}
