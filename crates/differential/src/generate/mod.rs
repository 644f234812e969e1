//! Makes inputs: a structured file, then agents and URLs derived from it. Real files and raw fuzz
//! bytes get the same derivation.

mod dice;
mod file;
mod layout;
mod page;
mod patterns;
mod questions;
mod realistic;
mod tokens;

use arbitrary::{Arbitrary, Unstructured};
use dice::Dice;
use robots_conformance::protocol::{ORIGIN, Request, split_origin};
use robots_conformance::{Page, Query};
use std::borrow::Cow;

const AGENTS_PER_FILE: usize = 4;
/// A long list is asked in parts, as the timeout is for a whole request.
const URLS_PER_QUERY: usize = 500;

/// One robots.txt, and what is asked about it.
#[derive(Clone, Default)]
pub struct Input {
    /// The queries of each agent, all on the same file.
    pub queries: Vec<Query>,
    /// A page, for a parser of directives.
    pub page: Option<Page>,
}

impl Input {
    /// The input at `index` of the run with `seed`.
    pub fn seeded(seed: u64, index: u64) -> Input {
        Input::generate(&mut dice_at(seed, index))
    }

    pub(crate) fn requests(&self) -> impl Iterator<Item = Request<'_>> {
        self.queries.iter().map(Query::request).chain(self.page.iter().map(|page| Request::Tags(Cow::Borrowed(page))))
    }

    /// A file as it is, with up to four agents and their URLs. The same bytes always get the
    /// same questions.
    pub fn of_file(robots: &[u8]) -> Input {
        Input::of_file_with(robots, &[], &[])
    }

    /// The same for these `agents` and `urls`, where there are any. The URLs are moved to the origin of the
    /// cases, since that is the only one on which an adapter has been tried.
    pub(crate) fn of_file_with(robots: &[u8], agents: &[String], urls: &[String]) -> Input {
        let mut dice = Dice::seeded(dice::seed_of(robots));
        let agents =
            if agents.is_empty() { questions::agents(robots, AGENTS_PER_FILE, &mut dice) } else { agents.to_vec() };
        if urls.is_empty() {
            return Input::asking(robots, agents, &mut dice);
        }
        let query = |agent: &String, urls: &[String]| Query {
            robots: robots.to_vec(),
            agent: agent.clone(),
            urls: urls.iter().map(|url| [ORIGIN, split_origin(url).1].concat()).collect(),
        };
        let most = questions::most_urls(robots).min(URLS_PER_QUERY);
        let queries = agents.iter().flat_map(|agent| urls.chunks(most).map(move |urls| query(agent, urls)));
        Input { queries: queries.collect(), page: None }
    }

    fn generate(dice: &mut Dice<'_>) -> Input {
        let (robots, agent) = file::generate(dice);
        let mut agents = vec![agent];
        if robots.len() < 20_000 && dice.one_in(4) {
            agents.extend(questions::agents(&robots, 2, dice).pop());
        }
        Input::asking(&robots, agents, dice)
    }

    fn asking(robots: &[u8], agents: Vec<String>, dice: &mut Dice<'_>) -> Input {
        let query =
            |agent: String| Query { urls: questions::urls(robots, &agent, dice), robots: robots.to_vec(), agent };
        Input { queries: agents.into_iter().map(query).collect(), page: None }
    }
}

fn dice_at(seed: u64, index: u64) -> Dice<'static> {
    let run = fastrand::Rng::with_seed(seed).u64(..);
    Dice::seeded(fastrand::Rng::with_seed(run ^ index).u64(..))
}

pub(crate) fn seeded_page(seed: u64, index: u64) -> Page {
    page::generate(&mut dice_at(seed, index))
}

impl<'a> Arbitrary<'a> for Input {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Input> {
        let bytes = bytes.bytes(bytes.len())?;
        let page = robots_conformance::oracle::READS_PAGES.then(|| page::generate(&mut Dice::from_bytes(bytes)));
        Ok(Input { page, ..Input::generate(&mut Dice::from_bytes(bytes)) })
    }
}

impl std::fmt::Debug for Input {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        for query in &self.queries {
            writeln!(
                f,
                "robots: '{}'\nagent: {:?}\nurls: {:?}",
                robots_conformance::notation::encode(&query.robots),
                query.agent,
                query.urls
            )?;
        }
        Ok(())
    }
}
