//! The tool `adr_propose`.

use super::{Client, LATEST, answer, error};
use crate::sandbox::Sandbox;
use serde_json::json;

#[test]
fn a_proposal_is_written_and_changes_no_other_record() {
    let demo = Sandbox::demo();
    let before = demo.files();
    let statuses = demo.statuses();
    let mut client = Client::connect(&demo, LATEST, json!({}));
    let body = "## Decision\n\nAmounts are decimals.\n\n```adr-rules\n- forbids: cents\n```\n";
    let proposal = json!({ "title": "Store money as decimals", "body": body, "supersedes": 3, "partial": "tax", "amends": ["ADR-8"] });
    let created = answer(&client.call("adr_propose", proposal));

    assert_eq!(
        [&created["id"], &created["effective"]],
        ["ADR-0012", "proposed"]
    );
    assert!(
        created["notes"]
            .to_string()
            .contains("did you mean `forbid`")
    );
    let text = demo.read(created["path"].as_str().unwrap());
    assert!(
        ["(tax)", "Amends", "Amounts are decimals."]
            .iter()
            .all(|words| text.contains(words)),
        "{text}"
    );
    assert_eq!(demo.statuses(), format!("{statuses} proposed"));
    let after = demo.files();
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes));
}

#[test]
fn no_argument_accepts_a_proposal_and_a_refused_one_writes_no_record() {
    let demo = Sandbox::demo();
    let statuses = demo.statuses();
    let mut client = Client::connect(&demo, LATEST, json!({}));
    let accepted = "# Bake\n\nStatus: Accepted\nSupersedes: ADR-3\n\n## Decision\n\nWe bake.";
    for (arguments, cause) in [
        (
            json!({ "title": "Bake", "status": "accepted" }),
            "unknown field `status`",
        ),
        (json!({ "title": "Bake", "supersedes": ["99"] }), "99"),
        (
            json!({ "title": "Bake", "partial": "tax" }),
            "name that record too",
        ),
        (
            json!({ "title": "Bake", "root": "../elsewhere" }),
            "docs/adr",
        ),
    ] {
        let reply = client.call("adr_propose", arguments);
        assert!(error(&reply).contains(cause), "{reply}");
    }
    assert_eq!(demo.statuses(), statuses);

    client.call("adr_propose", json!({ "title": "Bake", "body": accepted }));
    assert_eq!(demo.statuses(), format!("{statuses} proposed"));
}
