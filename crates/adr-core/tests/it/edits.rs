use crate::log;
use adr_core::edit::{Edit, Naming, NewRecord};
use adr_core::{Date, Declared, Error, Record};
use proptest::prelude::*;

fn edited(name: &str, text: &str, edit: impl Fn(Record) -> Edit) -> Result<String, Error> {
    let log = log(&[
        (name, text),
        ("0002-b.md", "Status: Accepted"),
        ("0003-c.md", "Status: Accepted"),
    ]);
    edit(log.find("2").unwrap()).apply(log.find("1").unwrap(), text)
}

#[track_caller]
fn check(name: &str, edit: impl Fn(Record) -> Edit, cases: &[(&str, &str)]) {
    for (before, after) in cases {
        assert_eq!(
            edited(name, before, &edit)
                .unwrap()
                .replace("[ADR-0002](0002-b.md)", "@"),
            *after
        );
    }
}

#[test]
fn a_status_is_set_in_the_record_s_own_words() {
    check(
        "0001-a.md",
        |_| Edit::Status(Declared::Accepted),
        &[
            (
                "---\nstatus: 'draft' # soon\n---\nStatus: 🟡 PROPOSED\n",
                "---\nstatus: 'accepted' # soon\n---\nStatus: ✅ ACCEPTED\n",
            ),
            ("- 状態: 提案中\n", "- 状態: 承認済み\n"),
            ("Status: On hold\n", "Status: Accepted\n"),
            (
                "# A\n\n## Status\n\n## Context\n",
                "# A\n\n## Status\n\nAccepted\n\n## Context\n",
            ),
            ("# A\nWe poll.\n", "# A\n\nStatus: Accepted\n\nWe poll.\n"),
        ],
    );
}

#[test]
fn a_supersession_keeps_what_the_status_said() {
    check(
        "0001-a.md",
        |new| Edit::SupersededBy(new, None),
        &[
            (
                "Status: Accepted (supersedes ADR-3)\n",
                "Status: Superseded by ADR-2 (supersedes ADR-3)\n",
            ),
            (
                "Status: Accepted in May\n",
                "Status: Superseded by @; was Accepted in May\n",
            ),
            (
                "Status: Partly superseded by ADR-3\n",
                "Status: Superseded by ADR-2. Partly superseded by ADR-3\n",
            ),
            (
                "Status: Accepted in [a vote](https://example.com/3)\n",
                "Status: Superseded by @; was Accepted in [a vote](https://example.com/3)\n",
            ),
            (
                "Status: Accepted 2025-01-02, amends ADR-3\n",
                "Status: Superseded by ADR-2; was Accepted 2025-01-02, amends ADR-3\n",
            ),
            (
                "Status: Akzeptiert im Mai\n",
                "Status: Abgelöst durch @. Akzeptiert im Mai\n",
            ),
            (
                "Status: 2025-01-02 Accepted\n",
                "Status: Superseded by @. 2025-01-02 Accepted\n",
            ),
            (
                "## Status\n- 2025-01-01: Proposed\n- 2025-01-02: Accepted\n",
                "## Status\n- 2025-01-01: Proposed\n- Superseded by @. 2025-01-02: Accepted\n",
            ),
            ("Status: Akzeptiert\n", "Status: Abgelöst durch @\n"),
            (
                "---\nstatus: accepted\nsuperseded_by: null\n---\n",
                "---\nstatus: superseded\nsuperseded_by: ADR-0002\n---\n",
            ),
        ],
    );
}

#[test]
fn a_relation_joins_its_field_or_copies_the_status_line() {
    check(
        "0001-a.md",
        |old| Edit::Supersedes(old, None),
        &[
            (
                "---\nsupersedes: [3] # old\n---\n",
                "---\nsupersedes: [3, 2] # old\n---\n",
            ),
            (
                "--- \nsupersedes: \n  - ADR-3 \n--- \n",
                "--- \nsupersedes: \n  - ADR-3 \n  - ADR-2\n--- \n",
            ),
            (
                "---\nsupersedes:\n  - ADR-3\n---\n",
                "---\nsupersedes:\n  - ADR-3\n  - ADR-2\n---\n",
            ),
            (
                "* **Status**: Accepted\n",
                "* **Status**: Accepted\n* **Supersedes**: @\n",
            ),
            (
                "Status: Accepted\nSupersedes: none (narrows ADR-3)\n",
                "Status: Accepted\nSupersedes: @\nSupersedes: none (narrows ADR-3)\n",
            ),
            (
                "| a | b |\n|-|-|\n| Status | Accepted |\n",
                "| a | b |\n|-|-|\n| Status | Accepted |\n| Supersedes | @ |\n",
            ),
        ],
    );
    let rst = [(
        "Status\n------\n\nAccepted\n",
        "Status\n------\n\nAccepted\n\nSupersedes `ADR-0002 <0002-b.md>`__\n",
    )];
    check("0001-a.rst", |old| Edit::Supersedes(old, None), &rst);
}

#[test]
fn many_edits_at_once_give_what_they_give_in_turn() {
    let headers = [
        "# A\n\n## Status\n\nAccepted\n\n## Context\n",
        "---\nstatus: accepted\n---\n# A\n",
        "---\nstatus: accepted\nsupersedes:\n  - ADR-4\n---\n",
        "* **Status**: Accepted\r\n* **Supersedes**: none\r\n",
        "| a | b |\n|-|-|\n| Status | Accepted |\n",
        "- 状態: 承認済み\n",
    ];
    let names: Vec<String> = (1..9).map(|number| format!("000{number}-x.md")).collect();
    for text in headers {
        let texts = std::iter::once(text).chain(std::iter::repeat("Status: Accepted"));
        let log = log(&names
            .iter()
            .map(String::as_str)
            .zip(texts)
            .collect::<Vec<_>>());
        let (record, others) = (
            log.find("1").unwrap(),
            log.records().skip(1).chain(log.records().skip(7)),
        );
        for edit in [Edit::Supersedes, Edit::SupersededBy] {
            let edits: Vec<Edit> = others.clone().map(|other| edit(other, None)).collect();
            let in_turn = edits.iter().fold(text.to_owned(), |text, edit| {
                edit.apply(record, &text).unwrap()
            });
            assert_eq!(Edit::apply_all(&edits, record, text).unwrap(), in_turn);
        }
    }
}

#[test]
fn a_new_record_takes_only_the_status_and_date_from_a_line_of_fields() {
    let model = "# 1. Poll\n\n**Status:** Accepted · **Owner:** payments · **Date:** 2025-01-02 · **Ticket:** 88\n\n## Context\n\n## Decision\n";
    let log = log(&[("0001-poll.md", model)]);
    let record = NewRecord::new(
        "docs/adr/0002-queue.md",
        "Queue",
        Date::new(2026, 3, 4).unwrap(),
    );
    assert_eq!(
        record.text(&log, &Naming::of(&log, "docs/adr")).unwrap(),
        "# 2. Queue\n\n**Status:** Proposed · **Date:** 2026-03-04\n\n## Context\n\n## Decision\n"
    );
}

#[test]
fn what_cannot_be_edited_gets_the_line_to_add_by_hand() {
    let error = edited("0001-a.md", "> **Deprecated.**\n\nStatus: Draft\n", |_| {
        Edit::Status(Declared::Accepted)
    });
    assert!(
        error
            .unwrap_err()
            .to_string()
            .ends_with("by hand:\n  Status: Accepted")
    );
}

#[test]
fn an_edit_that_would_turn_prose_into_a_field_is_refused() {
    // With mixed line ends, the blank line below the new status would be lost.
    let result = edited(
        "0001-a.md",
        "\r# A\nsee the\ntranslation_of: ADR-2\n",
        |_| Edit::Status(Declared::Rejected),
    );
    assert!(
        matches!(result, Err(Error::Uneditable { .. })),
        "{result:?}"
    );
}

const HEADERS: &str = "(---\n# why\nstatus: W # note\nowner: \\[a,  b\\]\n---\n# T\n|# T\n\n## Status\n\nW\n|# T\n\n- \\*\\*Status:\\*\\* W\n- Owner: a\n|\
    # T\n\n\\| a \\| b \\|\n\\|-\\|-\\|\n\\| Status \\| W \\|\n|# T\n\n\\*\\*Status: W\\*\\*\n)";

proptest! {
    #[test]
    fn edits_settle_and_keep_every_other_byte(
        header in HEADERS,
        word in "Accepted|proposed|承認|Aceptado",
        body in "\n## Context\n(\\PC{0,30} {0,2}\n){0,5}",
        crlf: bool,
        trailing in "| |  |\t",
        which in 0..7_usize,
    ) {
        let text = (header.replace('W', &word).replace('\n', &(trailing + "\n")) + &body).replace('\n', if crlf { "\r\n" } else { "\n" });
        let apply = |text: &str| edited("0001-a.md", text, |other| [
            Edit::Status(Declared::Rejected),
            Edit::Supersedes(other, None),
            Edit::Supersedes(other, Some("a: b | c")),
            Edit::SupersededBy(other, None),
            Edit::SupersededBy(other, Some("retries")),
            Edit::AmendedBy(other),
            Edit::Note("Reason", "too #slow"),
        ][which]).unwrap();
        let once = apply(&text);
        prop_assert_ne!(&once, &text);
        prop_assert_eq!(apply(&once), once.clone());
        prop_assert_eq!(once.matches("\r\n").count(), if crlf { once.matches('\n').count() } else { 0 });
        prop_assert_eq!(once.contains(" # note"), text.contains(" # note"));
        let mut lines = once.split_inclusive('\n');
        prop_assert!(text.split_inclusive('\n').filter(|line| !line.contains(&word)).all(|line| lines.any(|kept| kept == line)));
    }
}
