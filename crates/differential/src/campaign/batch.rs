//! Inputs that are examined together.

use crate::examine::Origin;
use crate::generate::{Input, seeded_page};
use crate::named_file::NamedFile;
use robots_conformance::protocol::Request;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::ops::Range;

/// Fixed, since what gets shrunk depends on it and a seed must give the same run anywhere.
pub(crate) const INPUTS_PER_BATCH: u64 = 128;

/// The unit of work of a thread.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Batch {
    /// The probes of the causes.
    Probes,
    /// Generated inputs.
    Seeded {
        /// The run's seed.
        seed: u64,
        /// Their places in the run.
        indexes: Range<u64>,
    },
    /// Real files, with their questions.
    Files(Vec<NamedFile>),
    /// The requests of one saved input.
    Saved(Vec<Request<'static>>),
}

impl Batch {
    /// The probes, then the first `inputs` inputs of the run with `seed`.
    pub fn seeded(seed: u64, inputs: u64) -> impl Iterator<Item = Batch> {
        let starts = (0..inputs).step_by(INPUTS_PER_BATCH as usize);
        let batch = move |start: u64| Batch::Seeded {
            seed,
            indexes: start..inputs.min(start.saturating_add(INPUTS_PER_BATCH)),
        };
        [Batch::Probes].into_iter().chain(starts.map(batch))
    }

    /// Whether it is begun however late the start, so that a run asks something.
    pub(super) fn is_first(&self) -> bool {
        matches!(self, Batch::Probes | Batch::Seeded { indexes: Range { start: 0, .. }, .. })
    }

    /// The requests of each input.
    pub(super) fn inputs(
        &self,
        with_pages: bool,
    ) -> Box<dyn Iterator<Item = (Vec<Request<'static>>, Origin<'_>)> + '_> {
        let requests = |input: Input| input.queries.into_iter().map(|query| Request::Check(Cow::Owned(query)));
        match self {
            Batch::Probes => Box::new(std::iter::empty()),
            Batch::Seeded { seed, indexes } => Box::new(indexes.clone().map(move |index| {
                let page = with_pages.then(|| Request::Tags(Cow::Owned(seeded_page(*seed, index))));
                (requests(Input::seeded(*seed, index)).chain(page).collect(), Origin::Generated)
            })),
            Batch::Files(files) => {
                Box::new(files.iter().map(move |file| (requests(file.input()).collect(), Origin::File(file))))
            }
            Batch::Saved(requests) => Box::new([(requests.clone(), Origin::Saved)].into_iter()),
        }
    }
}
