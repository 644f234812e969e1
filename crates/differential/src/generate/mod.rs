//! Makes inputs: a structured file, then agents and URLs derived from it. Real files and raw fuzz
//! bytes get the same derivation.

mod dice;
mod file;
mod layout;
mod patterns;
mod questions;

pub(crate) use dice::Dice;
pub(crate) use layout::key_name;

use arbitrary::{Arbitrary, Unstructured};
use robots_conformance::Query;

const AGENTS_PER_FILE: usize = 4;

/// One robots.txt, and what is asked about it.
#[derive(Clone, Default)]
pub struct Input {
    /// One query for each agent, all on the same file.
    pub queries: Vec<Query>,
}

impl Input {
    /// The input at `index` of the run with `seed`.
    pub fn seeded(seed: u64, index: u64) -> Input {
        let run = fastrand::Rng::with_seed(seed).u64(..);
        Input::generate(&mut Dice::seeded(fastrand::Rng::with_seed(run ^ index).u64(..)))
    }

    /// A file as it is, with up to four agents and their URLs. The same bytes always get the
    /// same questions.
    pub fn of_file(robots: &[u8]) -> Input {
        let mut dice = Dice::seeded(dice::seed_of(robots));
        let agents = questions::agents(robots, AGENTS_PER_FILE, &mut dice);
        Input::asking(robots, agents, &mut dice)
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
        Input { queries: agents.into_iter().map(query).collect() }
    }
}

impl<'a> Arbitrary<'a> for Input {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Input> {
        Ok(Input::generate(&mut Dice::from_bytes(bytes.bytes(bytes.len())?)))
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
