//! The reference alone, in any dialect: it must not panic, nor contradict itself.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: (u128, &str, &str, &[u8])| {
    let (switches, agent, url, robots) = input;
    robots_differential::self_checks::reference(switches, robots, agent, url);
});
