//! The transcripts in the README and the docs are what the program prints.

#[test]
fn transcripts_match() {
    // This test is alone in its program, since it changes the current folder.
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    let cases = trycmd::TestCases::new();
    cases
        .env("ADR_NOW", "1772366400")
        .env("COLUMNS", "1000")
        .case("README.md")
        .case("docs/*.md");
}
