//! The words that logs use for a status, in each language.

use crate::log;
use adr_core::Effective;

/// The effective status of a record with this header, beside an accepted ADR-2.
fn status_of(header: &str) -> Effective {
    let text = format!("# Rye\n\n{header}\n");
    let log = log(&[
        ("0001-rye.md", &text),
        ("0002-spelt.md", "# Spelt\n\nStatus: Accepted\n"),
    ]);
    log.find("1").unwrap().effective()
}

#[track_caller]
fn all_mean(status: Effective, values: &[&str]) {
    for value in values {
        assert_eq!(status_of(&format!("Status: {value}")), status, "{value}");
    }
}

#[test]
fn words_of_process_delivery_and_obligation_are_in_force() {
    let values = [
        "Living",
        "Deployed in May",
        "Partially implemented",
        "To be implemented",
        "BINDING",
        "Settled",
        "Completado",
    ];
    all_mean(Effective::Live, &values);
}

#[test]
fn a_decision_that_is_put_off_is_still_open() {
    all_mean(
        Effective::Proposed,
        &["Deferred until spring", "Last Call", "Stagnant", "OPEN"],
    );
}

#[test]
fn other_words_for_an_end_retire() {
    all_mean(
        Effective::Deprecated,
        &["Outdated", "Invalidated on 2031-06-09", "破棄"],
    );
}

#[test]
fn a_record_that_another_took_in_is_superseded() {
    let values = [
        "Merged into ADR-2",
        "Consolidated into [ADR-0002](0002-spelt.md)",
        "**Folded** into 0002",
        "Subsumed by ADR 2.",
    ];
    all_mean(Effective::Superseded, &values);
}

#[test]
fn a_doubtful_word_says_nothing() {
    let values = [
        "Merged",
        "Merged into main",
        "Merged into 2.0",
        "Merged into v2",
        "Merged into PR-2",
        "Merged with ADR-2",
        "Consolidated",
        "Closed",
        "In progress",
        "On hold",
        "Inactive",
        "Experimental",
    ];
    all_mean(Effective::Unknown, &values);
}

#[test]
fn a_status_has_other_labels() {
    for label in ["Decision state", "ADR Status", "Lifecycle"] {
        assert_eq!(status_of(&format!("{label}: Accepted")), Effective::Live);
    }
}
