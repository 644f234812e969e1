//! Tells an author which fault matters: streams real robots.txt files from folders, tar archives
//! and WARC archives, and sums up by cause what `robots-differential` finds in them. It also tells
//! someone who would switch parsers which verdicts change. Unless the user gives URLs, they are derived
//! from each file's rules, so the shares measure exposure, not traffic.
//!
//! ```no_run
//! use robots_survey::{Shard, Sources};
//!
//! let mut sources = Sources::open(&["crawl.warc.gz".into()], Shard::default())?;
//! let bytes: usize = sources.by_ref().map(|file| file.bytes.len()).sum();
//! println!("{bytes} bytes; {} records damaged", sources.passed_over.damaged_records);
//! # Ok::<(), robots_conformance::Error>(())
//! ```

mod change;
mod changes;
mod counting;
mod figures;
mod http;
mod listing;
mod merge;
mod packing;
mod pair;
mod passed_over;
mod questions;
mod reader;
mod shard;
mod site;
mod sources;
mod survey;
mod tar;
mod verdict;
mod warc;

pub use change::{Baseline, Change, Right, Said};
pub use changes::{Compared, against};
pub use counting::{Counter, Listed};
pub use figures::{ParserSurvey, Row, Totals};
pub use packing::{MAX_FILE_BYTES, is_packed_name, is_text, read_one};
pub use passed_over::PassedOver;
pub use questions::{Asked, Questions};
pub use shard::{Part, Shard};
pub use sources::Sources;
pub use survey::Survey;
