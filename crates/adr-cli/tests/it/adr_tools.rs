//! The habits of people who come from adr-tools.

use crate::sandbox::{Sandbox, run};

const RECORD: &str = "# 1. Poll\n\nDate: 2020-01-02\n\n## Status\n\nAccepted\n";

#[test]
fn a_new_record_starts_a_log_where_there_is_none() {
    let project = Sandbox::with(&[]);
    project
        .adr("new --dry-run Poll")
        .says(0, "docs/adr/0001-poll.md");
    assert_eq!(project.files().len(), 1);
    assert_eq!(project.adr("new Poll").ok(), "docs/adr/0001-poll.md\n");
    assert_eq!(project.adr("new Push").ok(), "docs/adr/0002-push.md\n");
    assert_eq!(project.statuses(), "proposed proposed");
    assert!(!project.path("docs/adr/.keep.md").exists());
}

#[test]
fn no_second_log_is_started_beside_one_that_was_passed_over() {
    let project = Sandbox::with(&[("vendor/docs/adr/0001-poll.md", RECORD)]);
    project
        .adr("new Push")
        .says(2, "adr config roots vendor/docs/adr");
}

#[test]
fn an_empty_doc_adr_takes_the_first_record() {
    let project = Sandbox::with(&[]);
    std::fs::create_dir_all(project.path("doc/adr")).unwrap();
    assert_eq!(project.adr("new Poll").ok(), "doc/adr/0001-poll.md\n");
}

#[test]
fn doc_adr_is_found_from_a_subfolder_with_no_mark_of_a_project() {
    let project = Sandbox::with(&[
        ("doc/adr/0001-poll.md", RECORD),
        ("src/main.c", ""),
        ("shop/docs/adr/0001-cart.md", RECORD),
    ]);
    std::fs::remove_file(project.path(".adr.yaml")).unwrap();
    assert_eq!(project.json("-C shop status")["roots"][0], "docs/adr");
    std::fs::remove_dir_all(project.path("shop")).unwrap();
    project
        .adr("-C src new Push")
        .says(0, "../doc/adr/0002-push.md")
        .says(0, "unlike in adr-tools");
}

#[test]
fn adr_date_dates_a_new_record() {
    let project = Sandbox::with(&[]);
    let new = |date| run(project.adr_command("new Poll").env("ADR_DATE", date), "");
    new("12/01/1992").says(2, "year-month-day");
    new("1992-01-12").ok();
    assert!(
        project
            .read("docs/adr/0001-poll.md")
            .contains("Date: 1992-01-12")
    );
}
