//! Rewrites that keep the meaning must keep each parser's answers.
#![no_main]

use robots_adapters::Bundled;
use robots_differential::{Input, Target};
use std::sync::LazyLock;

static TARGET: LazyLock<Target> = LazyLock::new(|| Target::new(Bundled::built_in()).keep_going());

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&TARGET), |input: Input| TARGET.examine_rewritten(&input));
