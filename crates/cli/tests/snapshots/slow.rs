pub fn cases(_parser: &str) -> &'static [&'static str] {
    &[]
}
