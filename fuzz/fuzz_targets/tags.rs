//! META tags and X-Robots-Tag headers, for every installed parser of them.
#![no_main]

use robots_differential::pages::{PageSample, PageTarget};
use std::sync::LazyLock;

static TARGET: LazyLock<PageTarget> = LazyLock::new(|| PageTarget::new(robots_adapters::Bundled::tag_parsers()));

libfuzzer_sys::fuzz_target!(|page: PageSample| TARGET.examine(&page));
