//! What the cases cannot state: reasons, options and the helpers.

use robots_reference::fetch::{Fetched, Policy};
use robots_reference::{Reason, Robots, path_and_query, product_token};

#[test]
fn a_decision_names_its_line_whatever_the_line_ends() {
    let robots = Robots::parse(b"# note\r\nUser-agent: *\rDisallow: /a\n\nAllow: /a/b\r\n", "examplebot");
    assert_eq!(robots.decide("/a").reason, Reason::Rule { line: 3 });
    assert_eq!(robots.decide("/a/b").reason, Reason::Rule { line: 5 });
    assert_eq!(robots.decide("/b").reason, Reason::NoMatch { line: 2 });
    assert_eq!(robots.decide("/robots.txt").reason, Reason::RobotsTxt);
    assert_eq!(
        Robots::parse(b"User-agent: otherbot\nDisallow: /\n", "examplebot").decide("/a").reason,
        Reason::NoGroup
    );
}

#[test]
fn a_line_cut_by_the_limit_is_dropped() {
    let file = b"User-agent: *\nDisallow: /a\nDisallow: /bc\n";
    let read = |limit| Robots::parse_up_to(file, "examplebot", limit);
    assert!(!read(file.len() - 2).allows("/a"));
    assert!(read(file.len() - 2).allows("/bc"));
    assert!(!read(file.len() - 1).allows("/bc"));
    assert!(read(0).allows("/a"));
}

#[test]
fn an_owned_file_outlives_its_bytes_and_crosses_threads() {
    let robots = Robots::parse(&Vec::from(b"User-agent: *\nDisallow: /a\n"), "examplebot").into_owned();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert!((0..100).all(|_| !robots.allows("/a") && robots.clone().allows("/b"))));
        }
    });
}

#[test]
fn the_path_is_found_in_any_url() {
    for (url, path) in [
        ("https://example.com", "/"),
        ("https://example.com#a/b", "/"),
        ("https://guest:a@example.com:8080/a?b#c", "/a?b"),
        ("HTTP://[::1]//a", "//a"),
        ("/a://b/c", "/a://b/c"),
        ("a/b", "/a/b"),
        ("", "/"),
    ] {
        assert_eq!(path_and_query(url), path);
    }
}

#[test]
fn the_product_token_is_found_in_logged_headers() {
    for (header, token) in [
        ("msnbot/0.11 (+http://example.com/msnbot.htm)", Some("msnbot")),
        ("Googlebot-Image/1.0", Some("Googlebot-Image")),
        ("ia_archiver (+http://example.com/help; crawler@example.com)", Some("ia_archiver")),
        ("Mozilla/5.0 (compatible; MJ12bot/v1.4.8; http://example.com/)", Some("MJ12bot")),
        ("Mozilla/5.0 (compatible; Yahoo! Slurp; http://example.com/slurp)", Some("Slurp")),
        (
            "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; bingbot/2.0; +http://example.com) Chrome/116.0 Safari/537.36",
            Some("bingbot"),
        ),
        (
            "Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X Build/MMB29P) Chrome/99.0 Mobile Safari/537.36 (compatible; Googlebot/2.1)",
            Some("Googlebot"),
        ),
        (
            "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15 (Applebot/0.1; +http://example.com)",
            Some("Applebot"),
        ),
        ("Mozilla/4.0 (compatible; MSIE 8.0; Windows NT 6.1; Trident/4.0)", None),
        ("-", None),
        ("", None),
    ] {
        assert_eq!(product_token(header), token, "{header}");
    }
}

#[test]
fn only_google_takes_429_for_a_server_error() {
    let fetched = Fetched::Response { status: 429, body: b"" };
    assert_eq!(fetched.policy(), Policy::AllowAll);
    #[cfg(feature = "dialects")]
    assert_eq!(fetched.policy_with(robots_reference::Dialect::GOOGLE), Policy::DisallowAll);
}

#[test]
fn a_request_rate_comes_from_the_groups_that_give_the_rules() {
    let text = "\u{FEFF}User-agent: * all\nRequest-rate: 1/2\nAllow: /\n\
                User-agent: Bot/1.0\nAllow: /\n\
                User-agent: bot two\nRequest-rate: 1/4294967295m\nRequest-rate: +1/3\nRequest-rate: 1/4\nAllow: /\n\
                User-agent: botany\nAllow: /\n\
                User-agent: *\nRequest-rate: 1/5";
    for (agent, seconds) in [("bot", Some(4)), ("bot two", Some(4)), ("botany", None), ("bo", Some(2)), ("", Some(2))] {
        let rate = Robots::parse(text.as_bytes(), agent).into_owned().request_rate();
        assert_eq!(rate.map(|rate| rate.seconds), seconds, "{agent}");
    }
}
