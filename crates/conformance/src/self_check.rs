//! Names the usual adapter mistakes, which would otherwise show as hundreds of parser faults.

use crate::protocol::{Request, relative};
use crate::{Adapter, Error, Feature, Outcome, Query, Result};
use std::borrow::Cow;

const FILE: &str = "User-agent: *\nDisallow: /private\n";
const RIGHT: [bool; 2] = [false, true];

/// Fails only where another way of calling the parser gives the right answers to the plainest file,
/// or where it answers nothing. Any other wrong answer is left for the cases to report.
pub fn self_check(adapter: &mut Adapter) -> Result<()> {
    let name = adapter.about().label();
    if adapter.about().has(Feature::NoCheck) || adapter.about().is_served() {
        return Ok(());
    }
    let mut verdicts = |query: Query| -> Result<Vec<bool>> {
        Ok(match adapter.ask(&Request::Check(Cow::Owned(query)))? {
            Outcome::Answered(answers) => answers.allowed,
            _ => Vec::new(),
        })
    };
    let plain = Query::on_paths(FILE, &["/private", "/public"]);
    let first = verdicts(plain.clone())?;
    if first == RIGHT {
        return Ok(());
    }
    let paths = plain.urls.iter().map(|url| relative(url).to_owned()).collect();
    let swapped = |url: &String| Query { agent: url.clone(), urls: vec![plain.agent.clone()], ..plain.clone() };
    let mistake = if first == [true, false] && verdicts(Query::on_paths("", &["/"]))? == [false] {
        "its verdicts are inverted. Answer true when the URL may be fetched"
    } else if verdicts(Query { urls: paths, ..plain.clone() })? == RIGHT {
        "it is given a URL where the parser takes a path. Pass the path and query (in Rust, `robots_conformance::path_and_query(url)`)"
    } else if [verdicts(swapped(&plain.urls[0]))?, verdicts(swapped(&plain.urls[1]))?].concat() == RIGHT {
        "the agent and the URL are swapped. Check the order of the parser's arguments"
    } else {
        return Ok(());
    };
    Err(looks_wrong(&name, mistake))
}

fn looks_wrong(name: &str, mistake: &str) -> Error {
    Error::Broken(format!("the adapter of {name} looks wrong, so no case was judged: {mistake}."))
}
