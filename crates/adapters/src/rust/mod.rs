//! The crates of the default build, one to a file.

pub mod cylon;
pub mod fast_robots;
pub mod robotparser_rs;
pub mod robots_txt;
pub mod robotstxt;
pub mod robotstxt_with_cache;
pub mod robotxt;
pub mod texting_robots;
