//! A parser of META tags and X-Robots-Tag headers.

use robots_reference::tags::Directives;

fn main() {
    robots_conformance::test_tags("my-tags", |page| Directives::of_page(&page.html, &page.headers, &page.agent).list());
}
