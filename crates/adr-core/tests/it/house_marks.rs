//! A new record has the emoji and the label that the others of its log have.

use adr_core::edit::{Edit, Naming, NewRecord};
use adr_core::{Date, Declared, Log};

fn new_text(log: &Log, name: &str) -> String {
    let path = format!("docs/adr/{name}");
    let record = NewRecord::new(&path, "Queue", Date::new(2026, 3, 4).unwrap());
    record.text(log, &Naming::of(log, "docs/adr")).unwrap()
}

#[test]
fn a_new_record_has_a_sign_that_changes_with_its_status() {
    let sign = "✅";
    let old = format!("# Poll\n\n**Status:** {sign} Accepted\n\n## Decision\n\nWe poll.\n");
    let mut files = vec![("0001-a.md", old.as_str()), ("0002-b.md", old.as_str())];
    let new = new_text(&crate::log(&files), "0003-queue.md");
    assert!(new.contains("**Status:** 🟡 Proposed\n"), "{new}");

    files.push(("0003-queue.md", &new));
    let log = crate::log(&files);
    let accepted = Edit::Status(Declared::Accepted).apply(log.find("3").unwrap(), &new);
    let expected = new.replace("🟡 Proposed", &format!("{sign} Accepted"));
    assert_eq!(accepted.unwrap(), expected);
}

#[test]
fn one_sign_among_plain_words_is_no_habit() {
    let plain = "# Poll\n\nStatus: Accepted\n\n## Decision\n";
    let signed = "# Poll\n\nStatus: ✅ Accepted\n\n## Decision\n";
    let log = crate::log(&[("1-a.md", plain), ("2-b.md", plain), ("3-c.md", signed)]);
    assert!(new_text(&log, "4-queue.md").contains("Status: Proposed\n"));
}

#[test]
fn a_new_record_has_a_label_of_its_own() {
    let rest = "Poll\n====\n\nStatus\n------\n\nAccepted\n\nDecision\n--------\n\nWe poll.\n";
    for (label, expected) in [
        (".. _adr-0001:\n\n", ".. _adr-0002:\n\nQueue\n"),
        (".. _adr_1_polling:\n\n", ".. _adr_2_queue:\n\nQueue\n"),
        (".. _0001-poll:\n\n", ".. _0002-queue:\n\nQueue\n"),
        (".. _why-poll:\n\n", ".. _why-queue:\n\nQueue\n"),
        ("", "Queue\n"),
    ] {
        let log = crate::log(&[("0001-poll.rst", &format!("{label}{rest}"))]);
        let new = new_text(&log, "0002-queue.rst");
        assert!(new.starts_with(expected), "{new}");
    }
}
