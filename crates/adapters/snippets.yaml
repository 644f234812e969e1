# How each bundled parser is called in the snippets of reports/faults/. Keep it in step with the adapter:
# tests/check_snippets.py fails where a snippet and its adapter disagree.
#
# `parse`, `fetch` and `page` set the parser up: imports, a blank line, then statements. The other keys ask
# one question: any statements, then an expression on the last line. Each is a minijinja template, whose
# values are described in crates/report/src/faults/snippet.rs.

- parsers: [cylon]
  language: rust
  parse: |
    use cylon::Compiler;

    let file: &[u8] = {{ bytes }};
    let robots = pollster::block_on(Compiler::new({{ agent }}).compile(file)).unwrap();
  allowed: robots.allow({{ path }})
  delay: robots.delay()

- parsers: [fast-robots, fast-robots-matcher]
  language: rust
  parse: |
    use fast_robots::RobotsTxt;

    let text = {{ text }};
    let robots = RobotsTxt::parse(text);
    {%- if parser == "fast-robots-matcher" %}
    let matcher = robots.matcher();
    {%- endif %}
  allowed: '{{ "matcher" if parser == "fast-robots-matcher" else "robots" }}.is_allowed({{ agent }}, {{ path }})'
  listed: robots.extensions.sitemaps.iter().any(|url| *url == {{ sitemap }})

- parsers: [robotparser-rs]
  language: rust
  parse: |
    use robotparser_rs::RobotFileParser;

    let text = {{ text }};
    let mut robots = RobotFileParser::default();
    {%- if has_cr %}
    robots.parse(&text.replace("\r\n", "\n").split_terminator(['\n', '\r']).collect::<Vec<_>>());
    {%- else %}
    robots.parse(&text.lines().collect::<Vec<_>>());
    {%- endif %}
  allowed: robots.can_fetch({{ agent }}, {{ url }}).unwrap()
  delay: robots.crawl_delay({{ agent }})
  rate: robots.request_rate({{ agent }}).map(|rate| (rate.requests, rate.seconds))
  listed: robots.site_maps().unwrap_or_default().iter().any(|url| url == {{ sitemap }})

- parsers: [robots_txt]
  language: rust
  parse: |
    use robots_txt::Robots;

    let text = {{ text }};
    let robots = Robots::from_str_lossy(text);
  allowed: |
    let rules = &robots.choose_section({{ agent }}).rules;
    robots_txt::matcher::SimpleMatcher::new(rules).check_path({{ path }})
  delay: robots.choose_section({{ agent }}).crawl_delay
  rate: robots.choose_section({{ agent }}).req_rate.map(|rate| (rate.requests, rate.seconds))
  listed: |
    let sections = robots.sections.iter().chain([&robots.default_section]);
    sections.flat_map(|section| &section.sitemaps).any(|url| url.as_str() == {{ sitemap }})

- parsers: [robotstxt]
  language: rust
  parse: |
    use robotstxt::DefaultMatcher;

    let text = {{ text }};
  allowed: DefaultMatcher::default().one_agent_allowed_by_robots(text, {{ agent }}, {{ url }})

- parsers: [robotstxt-with-cache]
  language: rust
  parse: |
    use robotstxt_with_cache::{DefaultCachingMatcher, DefaultMatcher};

    let mut matcher = DefaultCachingMatcher::new(DefaultMatcher::default());
    matcher.parse({{ text }});
  allowed: matcher.one_agent_allowed_by_robots({{ agent }}, {{ url }})

- parsers: [robotxt]
  language: rust
  parse: |
    use robotxt::Robots;

    let robots = Robots::parse({{ bytes }}, {{ agent }});
  allowed: robots.is_allowed({{ path }})
  delay: robots.crawl_delay().map(|delay| delay.as_secs_f64())
  listed: robots.sitemaps().iter().any(|url| url.as_str() == {{ sitemap }})

- parsers: [texting_robots]
  language: rust
  parse: |
    use texting_robots::Robot;

    let file = {{ bytes }};
    let robot = Robot::new({{ agent }}, {{ "&file[..500 * 1024]" if size > 512000 else "file" }}).unwrap();
  allowed: robot.allowed({{ url }})
  delay: robot.delay
  listed: robot.sitemaps.iter().any(|url| url == {{ sitemap }})

- parsers: [halldyll-robots]
  language: rust
  parse: |
    use halldyll_robots::{RobotsMatcher, RobotsParser};
    use std::time::Duration;

    let policy = RobotsParser::new().parse({{ text }}, Duration::from_secs(3600));
  allowed: RobotsMatcher::new({{ agent }}).is_allowed(&policy, {{ path }}).allowed
  delay: RobotsMatcher::new({{ agent }}).effective_rules(&policy).crawl_delay
  rate: RobotsMatcher::new({{ agent }}).effective_rules(&policy).request_rate.map(|rate| (rate.requests, rate.seconds))
  listed: policy.sitemaps.iter().any(|url| url == {{ sitemap }})
  fetch: |
    use halldyll_robots::{RobotsChecker, RobotsConfig};
    use url::Url;

    let site = std::env::args().nth(1).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let checker = RobotsChecker::new(RobotsConfig { user_agent: {{ agent }}.into(), ..Default::default() });
  allowed_after_fetch: runtime.block_on(checker.is_allowed(&Url::parse({{ url }}).unwrap())).allowed

- parsers: [robotparser]
  language: rust
  parse: |
    use robotparser::{parser::parse_robots_txt, service::RobotsTxtService};
    use url::Url;

    let origin = Url::parse({{ robots_url }}).unwrap().origin();
    let robots = parse_robots_txt(origin, {{ text_without_bom }}).get_result();
  allowed: robots.can_fetch({{ agent }}, &Url::parse({{ url }}).unwrap())
  delay: robots.get_crawl_delay({{ agent }}).map(|delay| delay.as_secs_f64())
  rate: robots.get_req_rate({{ agent }}).map(|rate| (rate.requests, rate.seconds))
  listed: robots.get_sitemaps().iter().any(|url| url.as_str() == {{ sitemap }})
  fetch: |
    use robotparser::{http::RobotsTxtClient, service::RobotsTxtService};
    use url::Url;

    let site = std::env::args().nth(1).unwrap();
    let origin = Url::parse(&site).unwrap().origin();
    let robots = reqwest::blocking::Client::new().fetch_robots_txt(origin).unwrap().get_result();

- parsers: [robotstxt-rs]
  language: rust
  parse: |
    use robotstxt_rs::RobotsTxt;

    let robots = RobotsTxt::parse({{ text_without_bom }});
  allowed: robots.can_fetch({{ agent }}, {{ path }})
  listed: robots.get_sitemaps().iter().any(|url| url == {{ sitemap }})
  fetch: |
    use robotstxt_rs::RobotsTxt;

    let site = std::env::args().nth(1).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let robots = runtime.block_on(RobotsTxt::from_url({{ robots_url }})).unwrap();

- parsers: [spider]
  language: rust
  parse: |
    use spider::packages::robotparser::parser::RobotFileParser;

    let mut robots = RobotFileParser::new();
    robots.modified(); // Marks the file as read.
    robots.parse_str({{ text_without_bom }});
  allowed: robots.can_fetch({{ agent }}, {{ url }})
  delay: robots.get_crawl_delay(&Some(Box::new(String::from({{ agent }}).into()))).map(|delay| delay.as_secs_f64())
  rate: robots.get_req_rate({{ agent }}).map(|rate| (rate.requests, rate.seconds))
  fetch: |
    use spider::{packages::robotparser::parser::RobotFileParser, reqwest::Client};

    let site = std::env::args().nth(1).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let mut robots = RobotFileParser::new();
    runtime.block_on(async { robots.read(&Client::new(), &format!("{site}/")).await });

- parsers: [google]
  language: python
  parse: |
    from jwm.robotstxt.googlebot import RobotsMatcher

    file = {{ bytes }}
    matcher = RobotsMatcher()
  allowed: matcher.OneAgentAllowedByRobots(file, {{ agent }}, {{ url }})

- parsers: [fast-robotstxt]
  language: python
  parse: |
    from robotstxt import RobotsMatcher

    text = {{ text }}
    matcher = RobotsMatcher()
  allowed: matcher.is_allowed(text, {{ agent }}, {{ url }})
  delay: |
    matcher.is_allowed(text, {{ agent }}, {{ url }})
    matcher.crawl_delay
  rate: |
    matcher.is_allowed(text, {{ agent }}, {{ url }})
    matcher.request_rate

- parsers: [protego]
  language: python
  parse: |
    from protego import Protego

    robots = Protego.parse({{ text_without_bom }})
  allowed: robots.can_fetch({{ url }}, {{ agent }})
  delay: robots.crawl_delay({{ agent }})
  rate: &named-tuple |
    found = robots.request_rate({{ agent }})
    found and (found.requests, found.seconds)
  listed: '{{ sitemap }} in robots.sitemaps'

- parsers: [robotspy]
  language: python
  parse: |
    from robots import RobotsParser

    robots = RobotsParser.from_string({{ text_without_bom }})
  allowed: robots.can_fetch({{ agent }}, {{ url }})
  listed: '{{ sitemap }} in (robots.sitemaps or [])'
  fetch: |
    import sys
    from robots import RobotsParser

    site = sys.argv[1]
    robots = RobotsParser.from_uri({{ robots_url }})

- parsers: [robotexclusionrulesparser]
  language: python
  parse: |
    from robotexclusionrulesparser import RobotExclusionRulesParser

    robots = RobotExclusionRulesParser()
    robots.parse({{ text }})
  allowed: robots.is_allowed({{ agent }}, {{ url }})
  delay: robots.get_crawl_delay({{ agent }})
  listed: '{{ sitemap }} in robots.sitemaps'
  fetch: |
    import sys
    from robotexclusionrulesparser import RobotExclusionRulesParser

    site = sys.argv[1]
    robots = RobotExclusionRulesParser()
    robots.fetch({{ robots_url }})

- parsers: [urllib.robotparser, urllib.robotparser-3.14]
  language: python
  parse: |
    from urllib.robotparser import RobotFileParser

    text = {{ text }}
    robots = RobotFileParser()
    robots.parse(text.splitlines())
  allowed: robots.can_fetch({{ agent }}, {{ url }})
  delay: robots.crawl_delay({{ agent }})
  rate: *named-tuple
  listed: '{{ sitemap }} in (robots.site_maps() or [])'
  fetch: |
    import sys
    from urllib.robotparser import RobotFileParser

    site = sys.argv[1]
    robots = RobotFileParser({{ robots_url }})
    robots.read()

- parsers: [robots-parser]
  language: javascript
  parse: |
    import robotsParser from "robots-parser";

    const robots = robotsParser({{ robots_url }}, {{ text }});
  allowed: robots.isAllowed({{ url }}, {{ agent }})
  delay: robots.getCrawlDelay({{ agent }})
  listed: robots.getSitemaps().includes({{ sitemap }})
  rejects_with: undefined

- parsers: [robots-txt-guard]
  language: javascript
  parse: |
    import { Readable } from "node:stream";
    import guard from "robots-txt-guard";
    import parse from "robots-txt-parse";

    const file = {{ bytes }};
    const parsed = await parse(Readable.from([file], { objectMode: false }));
    const robots = guard(parsed);
  allowed: robots.isAllowed({{ agent }}, {{ path }})
  listed: parsed.extensions.some(({ extension, value }) => extension === "sitemap" && value === {{ sitemap }})

- parsers: [robot-directives]
  language: javascript
  page: |
    import RobotDirectives from "robot-directives";

    // The clock stands before every date, so that no page has expired.
    const page = new RobotDirectives({ userAgent: {{ agent }}, currentTime: () => -Infinity });
    {%- for header in headers %}
    page.header({{ header }});
    {%- endfor %}
    {%- for tag in tags %}
    page.meta({{ tag }});
    {%- endfor %}
  applies: page.is("{{ directive }}")

- parsers: ["WWW::RobotRules"]
  language: perl
  parse: |
    use WWW::RobotRules;

    my $rules = WWW::RobotRules->new({{ agent }});
    $rules->parse({{ robots_url }}, {{ bytes }});
  allowed: $rules->allowed({{ url }})

- parsers: [webrobots]
  language: ruby
  parse: |
    require "webrobots"

    file = {{ bytes }} # Binary, like a body from Net::HTTP.
    robots = WebRobots.new({{ agent }}, http_get: ->(_uri) { file }, crawl_delay: :ignore)
  allowed: robots.allowed?({{ ascii_url }})
  delay: robots.crawl_delay({{ robots_url }}).nonzero?
  listed: robots.sitemaps({{ robots_url }}).any? { |url| url.b == {{ sitemap }}.b }
  fetch: |
    require "webrobots"

    site = ARGV[0]
    robots = WebRobots.new({{ agent }}, crawl_delay: :ignore)
  page: |
    require "webrobots"
    require "webrobots/nokogiri"

    page = Nokogiri::HTML({{ bytes }})
  applies: page.{{ directive }}?({{ agent }})
