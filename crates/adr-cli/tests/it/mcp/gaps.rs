//! An agent sees no standard error, so each answer itself says when records may be missing.

use super::{Client, LATEST, answer, error};
use crate::sandbox::Sandbox;
use serde_json::{Value, json};

const ACCEPTED: &str = "# 1. Poll for orders\n\nStatus: Accepted\n";
const REMEDY: &str = "git submodule update --init";

/// Adds the root `shared`, a submodule that is not checked out.
fn add_absent_root(project: &Sandbox) {
    let origin = Sandbox::with(&[("0002-queue.md", "# 2. Queue\n\nStatus: Accepted\n")]);
    origin.commit();
    project.commit().git(&format!(
        "-c protocol.file.allow=always submodule add --quiet {} shared",
        origin.path("").display()
    ));
    project.commit().git("submodule deinit --quiet shared");
}

fn calls() -> [(&'static str, Value); 3] {
    [
        ("adr_search", json!({ "query": "orders" })),
        ("adr_show", json!({ "id": "1" })),
        ("adr_for", json!({ "paths": ["src/orders.rs"] })),
    ]
}

#[test]
fn a_log_that_is_out_of_sight_is_not_called_empty() {
    let project = Sandbox::with(&[(".adr.yaml", "roots: [shared]\n")]);
    add_absent_root(&project);
    let mut client = Client::connect(&project, LATEST, json!({}));
    for (tool, arguments) in calls() {
        let reply = client.call(tool, arguments);
        let message = error(&reply);
        assert!(message.contains(REMEDY), "{tool}: {message}");
        assert!(!message.contains("adr init"), "{tool}: {message}");
    }
}

#[test]
fn answers_from_a_part_of_the_log_name_the_gap() {
    let project = Sandbox::with(&[("docs/adr/0001-poll.md", ACCEPTED)]);
    let mut client = Client::connect(&project, LATEST, json!({}));
    for (tool, arguments) in calls() {
        let whole = answer(&client.call(tool, arguments));
        assert_eq!(whole.get("gaps"), None, "{tool}");
    }

    project.write(".adr.yaml", "roots: [docs/adr, shared]\n");
    add_absent_root(&project);
    for (tool, arguments) in calls() {
        let partial = answer(&client.call(tool, arguments));
        assert!(partial["gaps"][0].to_string().contains(REMEDY), "{tool}");
    }
    let unseen = client.call("adr_show", json!({ "id": "2" }));
    assert!(error(&unseen).contains(REMEDY));
}
