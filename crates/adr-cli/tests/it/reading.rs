use crate::sandbox::{Sandbox, run};
use unicode_width::UnicodeWidthStr;

#[test]
fn status_json_has_the_promised_fields() {
    let status = Sandbox::demo().json("status");
    assert_eq!(status["schema"], 1);
    assert!(
        status["counts"]
            .as_object()
            .unwrap()
            .values()
            .all(|count| count != 0),
        "the demo shows every status"
    );
    insta::assert_snapshot!(status["records"][4], @r#"{"id":"ADR-0005","path":"docs/adr/0005-queue-orders-in-redis.md","title":"Queue orders in Redis","date":"2024-09-16","declared":"accepted","effective":"superseded","superseded_by":["docs/adr/0008-publish-orders-through-an-outbox.md"],"rule":"whole-claim"}"#);
}

#[test]
fn reporting_writes_nothing() {
    let demo = Sandbox::demo();
    let before = demo.files();
    for command in [
        "",
        "status -v",
        "list",
        "show 2",
        "explain 4",
        "brief",
        "brief --pointer",
        "config",
    ] {
        assert!(!demo.adr(command).ok().is_empty());
    }
    assert_eq!(demo.files(), before);
}

#[test]
fn config_sets_a_key_and_keeps_the_comments() {
    let demo = Sandbox::demo();
    let before = demo.read(".adr.yaml");
    demo.adr("config readGuard warn").ok();
    demo.adr("config readGuard loud").says(2, "`guard`");
    assert_eq!(demo.read(".adr.yaml"), before + "readGuard: warn\n");
}

#[test]
fn with_no_log_status_says_how_to_name_or_start_one() {
    Sandbox::with(&[])
        .adr("")
        .says(0, "--dir")
        .says(0, "adr init");
}

#[test]
fn the_list_filters_and_fits_the_terminal() {
    let demo = Sandbox::demo();
    demo.write(
        "docs/adr/0012-x.md",
        format!(
            "# {}\n\nStatus: Rejected\nDomain: orders\n",
            "注文".repeat(40)
        ),
    );
    let list = run(
        demo.adr_command("list --status retired --domain orders")
            .env("COLUMNS", "60"),
        "",
    )
    .ok();
    assert_eq!(
        list.lines().map(|line| &line[..8]).collect::<Vec<_>>()[1..],
        ["ADR-0012", "ADR-0005", "ADR-0002"]
    );
    assert!(list.lines().all(|line| line.width() <= 60), "{list}");
    demo.adr("list --domain nope").says(2, "billing");
}

#[test]
fn config_gives_a_nested_key_s_default_and_unsets_a_key() {
    let project = Sandbox::with(&[(".adr.yaml", "defaultStatus: accepted\n")]);
    assert_eq!(project.adr("config checks.cycle").ok(), "error\n");
    project
        .adr("config checks.brokenlink")
        .says(2, "broken-link");
    project.adr("config statusWords.done").says(2, "`accepted`");
    project.adr("config defaultStatus none").says(0, "(unset)");
}
