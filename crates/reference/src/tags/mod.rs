//! Page directives: robots META tags and X-Robots-Tag headers. No standard exists, so this follows
//! the search engines' documentation: general and bot-specific restrictions add up, and the
//! stricter wins.
//!
//! ```
//! use robots_reference::tags::Directives;
//!
//! let html = br#"<meta name="robots" content="noodp, max-snippet:50">"#;
//! let directives = Directives::of_page(html, ["examplebot: none", "otherbot: noarchive"], "examplebot");
//! assert!(directives.has("noindex"));
//! assert_eq!(directives.list(), ["max-snippet:50", "nofollow", "noindex", "noodp"]);
//! ```

mod directives;
mod html;
mod syntax;

pub use directives::{Directives, parse_date};
pub use html::meta_tags;
