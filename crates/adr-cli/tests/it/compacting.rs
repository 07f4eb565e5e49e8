use crate::sandbox::{Sandbox, run};

#[test]
fn analysis_and_bad_options_create_no_file() {
    let demo = Sandbox::demo();
    let before = demo.files();
    demo.adr("compaction").says(0, "structural only");
    assert_eq!(
        demo.json("compaction --mode summary --dry-run")["clusters"],
        serde_json::json!([["ADR-0004", "ADR-0009"]])
    );
    let conflicts = [
        "--mode summary --archive",
        "--mode consolidate --sources 1 --extract",
        "--mode consolidate --sources 1 --domain orders",
        "--extract",
        "--yes",
    ];
    for options in conflicts {
        assert_eq!(
            demo.adr(&format!("compaction {options}")).code,
            2,
            "{options}"
        );
    }
    demo.adr("compaction archive --sources 3")
        .says(1, "only wholly retired");
    assert_eq!(demo.files(), before);
}

#[test]
fn piped_input_approves_nothing() {
    let demo = Sandbox::demo();
    let plan = demo.json("compaction --mode summary --extract")["plan"]
        .as_str()
        .unwrap()
        .to_owned();
    run(
        &mut demo.adr_command(&format!("compaction --confirm {plan}")),
        "publish\n",
    )
    .says(1, "needs a terminal");
    assert_eq!(demo.json("context")["freshness"], "missing");
}

#[cfg(unix)]
#[test]
fn a_person_publishes_in_one_command_and_views_follow_its_freshness() {
    let demo = Sandbox::demo();
    let mut terminal = rexpect::session::spawn_command(
        demo.inheriting("compaction --mode summary --extract"),
        Some(60_000),
    )
    .unwrap();
    assert!(
        terminal
            .exp_string("Type cancel / changes / publish")
            .unwrap()
            .contains("Status unknown")
    );
    terminal.send_line("publish").unwrap();
    terminal.exp_string("applied").unwrap();
    terminal.exp_eof().unwrap();
    demo.adr("brief").says(0, "docs/adr/CURRENT.md");
    assert_eq!(
        demo.json("context")["entries"][1]["source"],
        "docs/adr/CURRENT.md"
    );
    assert!(!demo.adr("check --compaction").out.contains("stale-current"));

    demo.adr("amend 3 --write").ok();
    demo.adr("context")
        .says(0, "0003-store-money-as-cents.md was edited");
    demo.adr("check --compaction").says(1, "stale-current");
    assert!(!demo.adr("brief").out.contains("CURRENT"));
}

#[test]
fn a_missing_argument_is_named_as_its_flag() {
    let demo = Sandbox::demo();
    demo.adr("compaction archive")
        .says(2, "archive needs --sources");
    demo.adr("compaction --extract").says(2, "needs --mode");
}
