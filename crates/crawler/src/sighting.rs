//! Turns each kind of errand into a site to visit.

use crate::dressing::{self, LINKED_PAGE};
use crate::plan::{Notebook, Plan, UNWANTED, Url};
use crate::visit::Visit;
use robots_conformance::cases::{Chain, NetworkFault, Place, ROBOTS_PATH, Response, scenario_allows};
use robots_conformance::errands::{Errand, Sighting};
use robots_conformance::http::{Site, Stop, describe_hits, without_delays};
use robots_conformance::oracle::Oracle;
use robots_conformance::protocol::ORIGIN;
use robots_conformance::{Answer, Answers, Feature, Outcome, Page, Query, Question};
use robots_reference::Robots;
use robots_reference::tags::Directives;
use std::time::Duration;

const ELSEWHERE: &str = "the URL's host or port cannot be served on loopback";
const UNFIT: &str = "the file would mean something else with the crawler's token, or with its sitemaps on loopback";
const OUTWARD: &str = "the page may lead away from loopback, or its headers cannot be sent";
const REFUSED: &str = "no request can be seen on a port that refuses connections";
const NO_DELAY: &str = "only that a crawler waits long enough can be measured";

/// What came of `errand`, or `None` if it needs more visits.
pub(crate) fn of(errand: &Errand, notebook: &mut Notebook<'_>) -> Option<Sighting> {
    match errand {
        Errand::Check(query) => of_file(query, notebook),
        Errand::Tags(page) => of_page(page, notebook),
        Errand::Scenario { responses, agent, urls } => of_scenario(responses, agent, urls, notebook),
    }
}

fn url_of(place: &Place) -> String {
    let port = if place.origin == 0 { String::new() } else { format!(":{}", place.origin) };
    format!("{ORIGIN}{port}{}", place.target)
}

fn linked(place: Place) -> Url {
    Url { link: place.clone(), place }
}

fn of_file(query: &Query, notebook: &mut Notebook<'_>) -> Option<Sighting> {
    let crawler = &notebook.schedule.crawler;
    let urls = query.urls.iter().map(|url| Place::of(url).filter(|place| place.origin == 0).map(linked));
    let Some(urls) = urls.collect() else { return Some(Sighting::not_asked(ELSEWHERE)) };
    let agent = crawler.token_for(dressing::plainest_agent(query));
    let Some(file) = dressing::file(query, agent) else { return Some(Sighting::not_asked(UNFIT)) };
    let robots = Robots::parse(&file, agent);
    let plan = Plan {
        site: Site::with_file(without_delays(&file)),
        control: Site::default(),
        agent,
        urls,
        starts_at_link: false,
        allows: &|place| robots.allows(&url_of(place)),
        is_open: &|place| {
            Oracle::of_query(&query.with_urls(vec![url_of(place)])).open_question(Question::Url(0)).is_some()
        },
    };
    let timed = crawler.about.has(Feature::CrawlDelay).then(|| delay(&file, &robots, agent, notebook));
    let mut sighting = plan.carry_out(notebook)?;
    if let (Some(timed), Outcome::Answered(answers)) = (timed, &mut sighting.outcome) {
        match timed? {
            Ok(seconds) => answers.crawl_delay = Some(seconds),
            Err(Untimed::Hurried(requests)) => sighting.requests = requests,
            Err(Untimed::NotAsked(why)) => answers.not_asked.push((Some(Question::Delay), why.into())),
        }
    }
    Some(sighting)
}

enum Untimed {
    Hurried(Vec<String>),
    NotAsked(&'static str),
}

/// The file's delay, if the crawler waits at least that long, or for as long as it is watched.
fn delay(file: &[u8], robots: &Robots<'_>, agent: &str, notebook: &mut Notebook<'_>) -> Option<Result<f64, Untimed>> {
    let links = vec![Place::at("/one.html"), Place::at("/two.html")];
    let can_be_timed = |seconds: &f64| *seconds > 0.0 && links.iter().all(|link| robots.allows(&link.target));
    let Some(seconds) = robots.crawl_delay().filter(can_be_timed) else {
        return Some(Err(Untimed::NotAsked(NO_DELAY)));
    };
    let delay = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX).min(Duration::from_secs(3600));
    let visit = Visit {
        site: Site::with_file(file.to_vec()),
        agent: agent.to_owned(),
        links,
        delay: Some(delay),
        ..Visit::default()
    };
    let seen = notebook.look_up(&visit)?;
    Some(if seen.hurried(&visit.links, delay) {
        Err(Untimed::Hurried(describe_hits(&seen.hits)))
    } else if visit.links.iter().all(|link| seen.has(link)) || seen.was_stopped() {
        Ok(seconds)
    } else {
        Err(Untimed::NotAsked(UNWANTED))
    })
}

fn of_page(page: &Page, notebook: &mut Notebook<'_>) -> Option<Sighting> {
    const PATH: &str = "/tagged.html";
    let agent = notebook.schedule.crawler.token_for(&page.agent);
    let Some((html, headers)) = dressing::page(page, agent) else { return Some(Sighting::not_asked(OUTWARD)) };
    let follows = !Directives::of_page(&page.html, &page.headers, &page.agent).has("nofollow");
    if follows == Directives::of_page(&html, &headers, agent).has("nofollow") {
        return Some(Sighting::not_asked(UNFIT));
    }
    let control = Site { stops: vec![Stop::page(PATH, Vec::new(), dressing::without_restrictions(&html))] };
    let headers = headers.iter().map(|value| format!("X-Robots-Tag: {value}")).collect();
    let plan = Plan {
        site: Site { stops: vec![Stop::page(PATH, headers, html)] },
        control,
        agent,
        urls: vec![Url { place: Place::at(LINKED_PAGE), link: Place::at(PATH) }],
        starts_at_link: false,
        allows: &|_| follows,
        is_open: &|_| false,
    };
    let Sighting { outcome, requests } = plan.carry_out(notebook)?;
    let outcome = match outcome.answer(Question::Url(0)) {
        Answer::Allow => Outcome::Answered(Answers::default()),
        Answer::Disallow => Outcome::Answered(Answers { directives: vec!["nofollow".into()], ..Answers::default() }),
        Answer::NotAsked(why) => Outcome::not_asked(&why),
        _ => outcome,
    };
    Some(Sighting { outcome, requests })
}

fn of_scenario(responses: &[Response], agent: &str, urls: &[String], notebook: &mut Notebook<'_>) -> Option<Sighting> {
    let crawler = &notebook.schedule.crawler;
    if responses[0].fault == Some(NetworkFault::Refused) {
        return Some(Sighting::not_asked(REFUSED));
    }
    let token = crawler.token_for(agent);
    let dressed = |response: &Response| {
        let query = Query { robots: response.body.bytes(), agent: agent.to_owned(), urls: urls.to_vec() };
        Some(without_delays(&dressing::file(&query, token)?))
    };
    let mut site = Site::of(responses);
    for (stop, response) in site.stops.iter_mut().zip(responses) {
        let Some(body) = dressed(response) else { return Some(Sighting::not_asked(UNFIT)) };
        stop.body = body;
    }
    let pages: Vec<_> = Chain::all(responses).into_iter().filter(Chain::is_page).collect();
    let chain_of = |place: &Place| pages.iter().find(|chain| chain.places.contains(place));
    let url = |place: Place| Url { link: chain_of(&place).map_or(&place, |chain| &chain.places[0]).clone(), place };
    let urls: Vec<_> = urls.iter().filter_map(|url| Place::of(url)).map(url).collect();

    let mut control =
        Site { stops: site.stops.iter().filter(|stop| chain_of(&stop.place).is_some()).cloned().collect() };
    // Without a response of its own, an origin would have no port.
    let empty_file =
        |url: &Url| Stop { place: Place { target: ROBOTS_PATH.into(), ..url.place }, ..Stop::file(Vec::new()) };
    control.stops.extend(urls.iter().filter(|url| url.place.origin != 0).map(empty_file));
    let plan = Plan {
        site,
        control,
        agent: token,
        urls,
        starts_at_link: crawler.follows_links() && responses.iter().any(|response| response.start),
        allows: &|place| scenario_allows(responses, agent, &url_of(place)),
        is_open: &|_| false,
    };
    plan.carry_out(notebook)
}
