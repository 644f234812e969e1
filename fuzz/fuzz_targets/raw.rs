//! Raw bytes as a file, for every built-in parser. Run it with `robots.dict` and `corpus/seeds`.
#![no_main]

use robots_adapters::Bundled;
use robots_differential::{Input, Target};
use std::sync::LazyLock;

static TARGET: LazyLock<Target> = LazyLock::new(|| Target::new(Bundled::built_in()).keep_going());

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&TARGET), |robots: &[u8]| TARGET.examine(&Input::of_file(robots)));
