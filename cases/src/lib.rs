//! The case library of `robots-conformance` as embedded text, for those who write their own runner.
//! Loading and judging are left to `robots-conformance`.
//!
//! ```
//! assert!(robots_cases::LIBRARY.iter().any(|(name, _yaml)| *name == "library/wildcards.yaml"));
//! ```

/// Each case file's name and YAML, sorted by name.
pub const LIBRARY: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/library.rs"));

/// The clauses that cases cite, as YAML.
pub const CLAUSES: &str = include_str!("../clauses.yaml");

/// The named ways in which parsers differ, each with a probe, as YAML.
pub const CAUSES: &str = include_str!("../causes.yaml");

/// The JSON Schema of a case file.
pub const SCHEMA: &str = include_str!("../schema.json");
