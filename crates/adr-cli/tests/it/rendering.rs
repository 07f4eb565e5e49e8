//! A record that crashes a renderer stops nothing else.

use crate::sandbox::Sandbox;

#[test]
fn what_a_renderer_cannot_finish_is_shown_as_source() {
    let asciidoc = |body: &str| format!("= Choose\n\n* Status: accepted\n\n{body}\n");
    let too_deep = "footnote:[".repeat(20_000) + &"]".repeat(20_000);
    let project = Sandbox::with(&[
        ("docs/adr/0001-a.adoc", &asciidoc(&too_deep)),
        // This table and the diagram below would each take gigabytes.
        (
            "docs/adr/0002-b.adoc",
            &asciidoc("[cols=\"99999999*\"]\n|===\n|a\n|==="),
        ),
        ("docs/adr/0003-c.adoc", &asciidoc("Some *bold* words.")),
        (
            "docs/adr/0004-d.md",
            "# Draw\n\nStatus: Accepted\n\n```mermaid\nblock-beta\ncolumns 4000000000\na:4000000000\n```\n",
        ),
    ]);
    let html = project.adr("report -o -").ok();
    assert_eq!(html.matches("could not be rendered").count(), 2);
    assert_eq!(html.matches("could not be drawn").count(), 1);
    assert!(html.contains("Some <strong>bold</strong> words."));
}
