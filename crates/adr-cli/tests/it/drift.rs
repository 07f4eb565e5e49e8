//! `adr doubts --code`, and the warning of a change that removes a named file. Today is 2026-03-01.

use crate::sandbox::Sandbox;

const POLL: &str = "docs/adr/0001-poll.md";

fn record(status: &str, date: &str, body: &str) -> String {
    format!("# Poll for orders\n\nStatus: {status}\nDate: {date}\n\n## Decision\n\n{body}\n")
}

/// A committed project whose one record has this body, and three files of code.
fn project(status: &str, body: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[
        (POLL, &record(status, "2020-01-02", body)),
        ("src/orders/poll_orders.rs", "fn poll() {}\n"),
        ("src/orders/retry.rs", "fn retry() {}\n"),
        ("src/main.rs", "fn main() {}\n"),
    ]);
    sandbox.commit();
    sandbox
}

fn hints(sandbox: &Sandbox) -> Vec<String> {
    let found = sandbox.json("doubts --code");
    let hints = found["code"]["hints"].as_array().unwrap().iter();
    let words = |hint: &serde_json::Value| {
        let fields = ["id", "kind", "file", "moved_to"].map(|field| hint[field].as_str());
        fields.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    hints.map(words).collect()
}

#[test]
fn a_lost_file_is_followed_through_its_moves_however_it_is_named() {
    for body in [
        "The loop lives in `src/orders/poll_orders.rs`.",
        "The loop lives in src/orders/poll_orders.rs:12.",
        "The loop lives in `poll_orders.rs`.",
        "See [the loop](../../src/orders/poll_orders.rs#L3).",
    ] {
        let sandbox = project("Accepted", body);
        assert!(hints(&sandbox).is_empty(), "{body}");
        sandbox.git("mv src/orders/poll_orders.rs src/fetch.rs");
        sandbox.commit();
        sandbox.git("mv src/fetch.rs src/intake.rs");
        sandbox.commit();
        let expected = "ADR-0001 lost-file src/orders/poll_orders.rs src/intake.rs";
        assert_eq!(hints(&sandbox), [expected], "{body}");
    }
}

#[test]
fn a_folder_is_lost_with_its_last_file() {
    let sandbox = project("Accepted", "All of it lives in `src/orders/`.");
    sandbox.git("rm --quiet src/orders/retry.rs");
    assert!(hints(sandbox.commit()).is_empty());
    sandbox.git("mv src/orders src/sales");
    let expected = "ADR-0001 lost-file src/orders/ src/sales/";
    assert_eq!(hints(sandbox.commit()), [expected]);
}

#[test]
fn a_folder_whose_files_went_separate_ways_is_not_called_removed() {
    let sandbox = project("Accepted", "All of it lives in `src/orders/`.");
    sandbox.git("mv src/orders/retry.rs src/again.rs");
    sandbox.git("mv src/orders/poll_orders.rs src/ask.rs");
    let ran = sandbox.commit().adr("doubts --code");
    ran.says(0, "; one of its files is now src/ask.rs");
}

#[test]
fn a_short_name_does_not_mean_the_copy_in_a_sample() {
    let sandbox = project("Accepted", "Each shop keeps a `shop/opening_hours.yaml`.");
    sandbox.write("fixtures/shop/opening_hours.yaml", "monday: closed\n");
    sandbox.commit().git("rm --quiet -r fixtures");
    assert!(hints(sandbox.commit()).is_empty());
}

#[test]
fn a_record_that_knows_of_the_loss_or_no_longer_holds_gets_no_hint() {
    for (status, body) in [
        ("Accepted", "We delete `src/orders/retry.rs`."),
        ("Accepted", "Files to remove:\n\n- `src/orders/retry.rs`"),
        (
            "Accepted",
            "`src/orders/retry.rs`, now in the shop's repository, retries.",
        ),
        ("Accepted", "`src/orders/retry.rs` wird entfernt."),
        ("Accepted", "```\ncat src/orders/retry.rs\n```"),
        ("Accepted", "The loop lives in `src/orders/never.rs`."),
        ("Deprecated", "The loop lives in `src/orders/retry.rs`."),
    ] {
        let sandbox = project(status, body);
        sandbox.git("rm --quiet src/orders/retry.rs");
        sandbox.adr("check --base HEAD --strict").ok();
        assert!(hints(sandbox.commit()).is_empty(), "{body}");
    }
}

#[test]
fn a_later_note_knows_of_all_that_went_with_the_file_that_it_names() {
    let named = "We poll in `src/orders/poll_orders.rs`.";
    for note in [
        "`src/orders/retry.rs` was removed.",
        "## Update, 2099-01-02\n\nThere was also `src/orders/retry.rs`.",
    ] {
        let sandbox = project("Accepted", named);
        sandbox.git("rm --quiet -r src/orders");
        assert_eq!(hints(sandbox.commit()).len(), 1);
        sandbox.write(POLL, format!("{}\n{note}\n", sandbox.read(POLL)));
        assert!(hints(&sandbox).is_empty(), "{note}");
    }
}

#[test]
fn a_change_that_removes_a_named_file_is_warned_of_once() {
    let sandbox = project("Accepted", "Retries live in `src/orders/retry.rs`.");
    std::fs::rename(
        sandbox.path("src/orders/retry.rs"),
        sandbox.path("src/retry.rs"),
    )
    .unwrap();
    let warning = "names `src/orders/retry.rs`, which this change moves to `src/retry.rs`";
    sandbox.adr("check --base HEAD").says(0, warning);
    sandbox.adr("check --staged --strict").ok();
    sandbox.git("add --all");
    sandbox.adr("check --staged --strict").says(1, warning);
    sandbox.commit().adr("check --base HEAD --strict").ok();
}

#[test]
fn a_dismissed_hint_stays_away_until_its_sentence_changes() {
    let sandbox = project("Accepted", "Retries live in `src/orders/retry.rs`.");
    sandbox.git("rm --quiet src/orders/retry.rs");
    let found = sandbox.json("doubts --code");
    let fingerprint = found["code"]["hints"][0]["fingerprint"].as_str().unwrap();
    let dismiss = format!("doubts dismiss {fingerprint} --write");
    sandbox.adr("check --base HEAD").says(0, &dismiss);
    sandbox.adr(&dismiss).ok();
    assert!(hints(&sandbox).is_empty());
    sandbox.adr("check --base HEAD --strict").ok();
    sandbox.write(POLL, sandbox.read(POLL).replace("live in", "must stay in"));
    assert_eq!(hints(&sandbox), ["ADR-0001 lost-file src/orders/retry.rs"]);
}

#[test]
fn a_proposal_is_hinted_at_when_others_rely_on_it_or_it_has_waited() {
    let proposed = |date| record("Proposed", date, "We poll.");
    let accepted = |body| record("Accepted", "2026-02-01", body);
    let sandbox = Sandbox::with(&[
        ("docs/adr/0001-cited.md", &proposed("2026-02-01")),
        ("docs/adr/0002-base.md", &proposed("2026-02-01")),
        ("docs/adr/0003-ninety-days.md", &proposed("2025-12-01")),
        ("docs/adr/0004-longer.md", &proposed("2025-11-30")),
        ("docs/adr/0005-on.md", &accepted("This builds on ADR-0002.")),
        (
            "docs/adr/0006-off.md",
            &accepted("This does not depend on ADR-0003."),
        ),
        ("src/main.rs", "// Polls, as ADR-0001 says.\n"),
        (
            "mkdocs.yml",
            "nav: [ADR-0001, ADR-0002, ADR-0003, ADR-0004, ADR-0005]\n",
        ),
        ("docs/model.yaml", "# See ADR-0003.\n"),
        ("plans.md", "ADR-0003 is still open.\n"),
    ]);
    assert_eq!(
        hints(sandbox.commit()),
        [
            "ADR-0001 cited-by-code",
            "ADR-0002 built-on",
            "ADR-0004 long-proposed"
        ]
    );
}

#[test]
fn a_review_is_due_once_its_date_has_passed() {
    for (field, is_due) in [
        ("Next review: 2026-02-28", true),
        ("**Review by:** January 2026", true),
        ("Wiedervorlage: 2025-06-30", true),
        ("Next review: 2026-03-01", false),
        ("Review by: March 2026", false),
        ("Last reviewed: 2025-06-30", false),
        ("Review date: 2020-01-05", false),
    ] {
        let text = record(&format!("Accepted\n{field}"), "2020-01-02", "We poll.");
        let found = hints(Sandbox::with(&[(POLL, &text)]).commit());
        assert_eq!(
            found == ["ADR-0001 review-due"],
            is_due,
            "{field}: {found:?}"
        );
    }
}

#[test]
fn without_git_the_gap_is_stated_and_the_other_hints_are_given() {
    let sandbox = Sandbox::with(&[(POLL, &record("Proposed", "2020-01-02", "We poll."))]);
    let ran = sandbox.adr("doubts --code");
    ran.says(0, "has been proposed since 2020-01-02");
    ran.says(0, "no lost file could be looked for");
}
