//! The decisions that an agent is told of at a prompt, and at its first edit of a file.

use crate::{Project, caller};
use adr_context::Situation;
use adr_guard::{Action, Caller, Start};

const TASK: &str = "Round the tax of invoice totals";

/// A log with no `Applies-to` in it.
fn shop() -> Project {
    Project::with(&[
        (
            "docs/adr/0001-tax.md",
            "# 1. Round tax once for each invoice\n\nStatus: Accepted\n\n## Decision\n\nTax is rounded on the invoice total, never on a line.\n",
        ),
        (
            "docs/adr/0002-poll.md",
            "# 2. Poll the warehouse\n\nStatus: Superseded by ADR-0003\n",
        ),
        (
            "docs/adr/0003-outbox.md",
            "# 3. Publish through an outbox\n\nStatus: Accepted\n\n## Decision\n\nCheckout writes an outbox row in the same transaction.\n",
        ),
        (
            "docs/adr/0004-cookies.md",
            "# 4. Keep sessions in cookies\n\nStatus: Accepted\n\n## Decision\n\nA session lives in a signed cookie.\n",
        ),
        ("src/relay.rs", "// See ADR-0002.\nfn relay() {}\n"),
        ("src/colours.rs", "fn blue() {}\n"),
    ])
}

impl Project {
    fn prompted(&self, caller: &Caller, words: &str) -> String {
        adr_guard::prompt(&self.root(), words, caller, |_| Situation::default()).unwrap_or_default()
    }

    fn edited(&self, caller: &Caller, file: &str) -> String {
        self.judged(caller, Action::Edit(vec![file.into()]))
    }
}

#[test]
fn a_prompt_is_told_its_decision_with_the_rule() {
    assert_eq!(
        shop().prompted(&caller(Some("s")), TASK),
        "ℹ️ ADR-0001 may bear on this task:\n\
         ADR-0001 Round tax once for each invoice: Tax is rounded on the invoice total, never on a line.\n\
         `adr show ID` gives the details."
    );
}

#[test]
fn a_routine_prompt_is_told_nothing() {
    let project = shop();
    for words in ["", "thanks", "run the tests again", "carry on, please"] {
        assert_eq!(project.prompted(&caller(Some("s")), words), "", "{words}");
    }
}

#[test]
fn a_decision_is_told_once_to_each_agent_and_again_after_a_compaction() {
    let project = shop();
    project.write("src/tax.rs", "// As ADR-0001 says.\n");
    let agent = caller(Some("s"));
    assert_ne!(project.prompted(&agent, TASK), "");
    assert_eq!(project.prompted(&agent, TASK), "");
    assert_eq!(project.edited(&agent, "src/tax.rs"), "silent");
    assert_ne!(project.prompted(&caller(Some("other")), TASK), "");
    adr_guard::start(&project.root(), Start::Compacted, &agent, |_| {
        Situation::default()
    });
    assert!(project.edited(&agent, "src/tax.rs").contains("ADR-0001"));
}

#[test]
fn each_kind_of_notice_has_its_own_switch() {
    let project = shop();
    project.write(".adr.yaml", "promptNotices: false\n");
    assert_eq!(project.prompted(&caller(Some("a")), TASK), "");
    assert_ne!(project.edited(&caller(Some("a")), "src/relay.rs"), "silent");
    project.write(".adr.yaml", "editNotices: false\n");
    assert_ne!(project.prompted(&caller(Some("b")), TASK), "");
    assert_eq!(project.edited(&caller(Some("b")), "src/relay.rs"), "silent");
}

#[test]
fn nothing_that_is_stored_depends_on_the_words_of_the_prompt() {
    let stored = |words: &str| {
        let project = shop();
        assert_ne!(project.prompted(&caller(Some("s")), words), "");
        crate::files_below(&project.root())
    };
    assert_eq!(stored(TASK), stored(&format!("{TASK}, hunter2")));
}

#[test]
fn a_first_edit_is_told_what_holds_in_place_of_the_record_that_the_file_cites() {
    let project = shop();
    let agent = caller(Some("s"));
    let told = project.edited(&agent, "src/relay.rs");
    assert!(
        told.contains("ADR-0003 may bear on src/relay.rs") && told.contains("the same transaction"),
        "{told}"
    );
    assert_eq!(project.edited(&agent, "src/relay.rs"), "silent");
    assert_eq!(project.edited(&agent, "src/colours.rs"), "silent");
}

#[test]
fn a_rule_that_is_not_decided_is_labelled() {
    let project = shop();
    project.write(
        "docs/adr/0001-tax.md",
        "# 1. Round tax once for each invoice\n\nStatus: Proposed\n",
    );
    let told = project.prompted(&caller(None), TASK);
    assert!(told.contains("\nADR-0001 (proposed) Round tax"), "{told}");
}

#[test]
fn declared_decisions_that_have_no_room_are_counted() {
    let project = shop();
    for number in 5..10 {
        let text = format!("# {number}. Rule\n\nStatus: Accepted\nApplies-to: src/**\n");
        project.write(&format!("docs/adr/000{number}-rule.md"), &text);
    }
    let told = project.edited(&caller(Some("s")), "src/colours.rs");
    assert!(
        told.contains("govern src/colours.rs") && told.ends_with("`for PATH` lists 2 more."),
        "{told}"
    );
}
