//! Our own readers: the byte notation, case and known-failure files, and protocol replies.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| robots_differential::self_checks::readers(bytes));
