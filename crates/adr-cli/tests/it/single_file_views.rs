//! The entries of a single-file log, in every command that reads.

use crate::sandbox::Sandbox;
use serde_json::json;

const FILE: &str = "docs/DECISIONS.md";
const LOG: &str = "\
# Decisions

## ADR-001: Poll for orders

Status: Superseded by ADR-003

The shop asks the warehouse for new orders each minute.

## ADR-002: Store money as cents

Status: Accepted

Every amount in `src/billing/money.rs` is a whole number of cents.

## ADR-003: Queue orders

Status: Accepted

Orders go through a queue, which is quicker than ADR-001 was.

## ADR-004: Print invoices at night

Status: Rejected

A nightly job would print the invoices.
";

fn project() -> Sandbox {
    Sandbox::with(&[(FILE, LOG)])
}

#[test]
fn rows_have_keys_and_lines_and_name_successors_by_key() {
    let project = project();
    let rows = project.json("status")["records"].clone();
    assert_eq!(rows[0]["line"], 3);
    assert_eq!(rows[0]["superseded_by"], json!([rows[2]["key"]]));
    assert_ne!(rows[2]["key"], rows[1]["key"]);
    assert_eq!(project.adr("list --paths").ok(), format!("{FILE}\n"));

    let name = rows[2]["key"].as_str().unwrap().replace("docs/", "");
    let shown = project.json(&format!("-C docs show '{name}'"));
    assert_eq!(shown["title"], "Queue orders");
}

#[test]
fn show_gives_the_lines_of_an_entry_and_of_its_successor() {
    let shown = project().adr("show 1").ok();
    assert!(shown.contains("path: docs/DECISIONS.md:3-"), "{shown}");
    assert!(shown.contains("[live, docs/DECISIONS.md:15]"), "{shown}");
    assert!(!shown.contains("headings:") && !shown.contains("cents"));
}

#[test]
fn each_entry_is_a_document_of_its_own() {
    let project = project();
    for command in ["search amount", "for src/billing/money.rs"] {
        let results = project.json(command)["results"].clone();
        assert_eq!(results.as_array().unwrap().len(), 1, "{command}");
        assert_eq!(results[0]["line"], 9, "{command}");
    }
    project.adr("report --output report.html").ok();
    let report = project.read("report.html");
    assert_eq!(report.matches("A nightly job").count(), 1);
}

#[test]
fn other_entries_cite_an_entry_and_mislead_nobody() {
    let project = project();
    project.write("src/poll.rs", "// As ADR-001 says.\n");
    let refs = project.json("refs 1")["results"].clone();
    let lines: Vec<_> = refs
        .as_array()
        .unwrap()
        .iter()
        .map(|found| &found["line"])
        .collect();
    assert_eq!(lines, [19, 1]);

    let findings = project.json("check --citations")["findings"].clone();
    let mut findings = findings.as_array().unwrap().clone();
    findings.retain(|finding| finding["code"] == "stale-citation");
    assert_eq!(findings.len(), 1);
    assert_eq!(findings[0]["path"], "src/poll.rs");
}

#[test]
fn a_diff_names_only_the_entry_that_changed() {
    let project = project();
    project.commit();
    let edited = LOG.replace("number of cents", "number of mills");
    project.write(
        FILE,
        edited.replace("# Decisions\n", "# Decisions\n\nOldest first.\n"),
    );
    let changes = project.json("diff HEAD")["changes"].clone();
    assert_eq!(changes.as_array().unwrap().len(), 1, "{changes}");
    assert_eq!(changes[0]["title"], "Store money as cents");
    assert_eq!(changes[0]["kinds"], json!(["edited"]));
}

#[test]
fn what_needs_a_folder_is_refused_with_the_reason() {
    let project = project();
    let before = project.files();
    project.adr("index --write").says(1, "single-file log");
    for command in ["archive --sources 1", "--mode consolidate --sources 2,3"] {
        let ran = project.adr(&format!("compaction {command}"));
        ran.says(1, "is an entry of docs/DECISIONS.md");
    }
    assert_eq!(project.files(), before);
}

#[test]
fn a_file_of_the_users_in_the_place_of_the_summary_blocks_it() {
    let project = project();
    project.write("docs/DECISIONS.CURRENT.md", "Our own notes.\n");
    let ran = project.adr("compaction --mode summary --extract");
    assert!((ran.out + &ran.err).contains("is never overwritten"));
}

#[cfg(unix)]
#[test]
fn an_edit_of_one_entry_leaves_the_other_lines_of_the_summary_standing() {
    let project = project();
    project.write("docs/CURRENT.md", "What we work on.\n");
    let command = project.inheriting("compaction --mode summary --extract");
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    terminal.exp_string("/ publish").unwrap();
    terminal.send_line("publish").unwrap();
    terminal.exp_string("applied").unwrap();
    terminal.exp_eof().unwrap();

    project.adr("brief").says(0, "docs/DECISIONS.CURRENT.md");
    assert_eq!(project.read("docs/CURRENT.md"), "What we work on.\n");
    assert!(!project.path("docs/INDEX.md").exists());
    let view = project.read("docs/DECISIONS.CURRENT.md");
    assert!(view.contains("whole number of cents. ([") && view.contains("](DECISIONS.md)"));

    let edited = LOG.replace("number of cents", "number of mills");
    let added = "\n---\n\n## ADR-005: Ship weekly\n\nStatus: Proposed\n\nWe ship on Mondays.\n";
    project.write(FILE, edited + added);
    let analysis = project.json("compaction");
    assert_eq!(analysis["freshness"], "stale");
    assert_eq!(
        analysis["changes"].as_array().unwrap().len(),
        2,
        "{analysis}"
    );
    assert_eq!(analysis["unsummarised"], 1);
}

#[test]
fn an_entry_is_cited_by_its_own_prefix_or_by_its_anchor() {
    let log = LOG.replace("ADR-", "D-");
    let notes = "\
See D-002.
UUID-002, D-002x and D-099 are other things.
[How money is kept](DECISIONS.md#d-002-store-money-as-cents)
[D-002](DECISIONS.md)
[D-002](https://example.com/DECISIONS.md#d-002)
";
    let project = Sandbox::with(&[(FILE, &log), ("docs/notes.md", notes)]);
    let refs = project.json("refs D-002")["results"].clone();
    let lines: Vec<_> = refs
        .as_array()
        .unwrap()
        .iter()
        .map(|found| &found["line"])
        .collect();
    assert_eq!(lines, [1, 3, 4]);

    project.write("src/poll.rs", "// As D-001 says.\n");
    assert_eq!(
        project.json("for src/poll.rs")["results"][0]["via"],
        "D-001"
    );
}
