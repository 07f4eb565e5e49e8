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
    insta::assert_snapshot!(status["records"][4], @r#"{"id":"ADR-0005","path":"docs/adr/0005-queue-orders-in-redis.md","key":"docs/adr/0005-queue-orders-in-redis.md","line":1,"title":"Queue orders in Redis","date":"2024-09-16","declared":"accepted","effective":"superseded","superseded_by":["docs/adr/0008-publish-orders-through-an-outbox.md"],"rule":"whole-claim"}"#);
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

#[test]
fn each_printed_command_teaches_its_word_and_keeps_the_others() {
    let project = Sandbox::with(&[
        (
            ".adr.yaml",
            "statusWords:\n  accepted: [\"baked, cooled\"]\n",
        ),
        ("docs/adr/0001-rye.md", "Status: Baked, cooled\n"),
        ("docs/adr/0002-oats.md", "Status: Blessed by the owner\n"),
        ("docs/adr/0003-salt.md", "Status: **BLESSED** (May)\n"),
        ("docs/adr/0004-malt.md", "Status: Baker's choice\n"),
    ]);
    let printed = project.adr("status").ok();
    assert!(
        printed.contains("ADR-0002, ADR-0003  `blessed`"),
        "{printed}"
    );
    assert!(!printed.contains("defaultStatus"), "{printed}");

    for line in printed.lines() {
        if let Some((_, command)) = line.split_once(": adr ") {
            project.adr(command).ok();
        }
    }
    assert_eq!(project.json("status")["counts"]["live"], 4);
    project
        .adr("config statusWords.accepted")
        .says(0, "\"baked, cooled\"");
}

#[test]
fn only_a_list_can_be_added_to() {
    Sandbox::with(&[])
        .adr("config readGuard --add off")
        .says(2, "is no list");
}

#[test]
fn a_default_is_suggested_only_for_records_that_state_nothing() {
    let project = Sandbox::with(&[("docs/adr/0001-rye.md", "# Rye\n\nWe buy it.\n")]);
    project
        .adr("status")
        .says(0, "adr config defaultStatus accepted");

    project.write("docs/adr/0002-oats.md", "# Oats\n\nRipeness: Rejected\n");
    let printed = project.adr("status").ok();
    assert!(printed.contains("`Ripeness: Rejected`"), "{printed}");
    assert!(!printed.contains("defaultStatus"), "{printed}");
}

#[test]
fn a_trace_is_plain_text() {
    let demo = Sandbox::demo();
    let mut status = demo.adr_command("status");
    let trace = run(status.env("ADR_LOG", "trace").env_remove("NO_COLOR"), "").err;
    assert!(
        trace.contains("DEBUG") && !trace.contains('\x1b'),
        "{trace}"
    );
}
