//! Edits that break a record's rule for code.

use crate::{Project, caller};
use adr_context::Situation;
use adr_guard::{Action, Call, Caller, FileEdit, Verdict};
use std::path::Path;

const RULES: &str = "# 1. Dates\n\nStatus: Accepted\n\n```adr-rules\n\
    - forbid: moment\n  except: legacy\n  say: Use date-fns.\n\
    - forbid: luxon\n\
    - forbid: dayjs\n  level: warning\n\
    - forbid-path: '*.coffee'\n```\n";
const OLD: &str = "moment(1)\nmoment(2)\n";

fn project(mode: &str) -> Project {
    Project::with(&[
        (
            ".adr.yaml",
            &format!("ruleNotices: {mode}\neditNotices: false"),
        ),
        (".gitignore", "built/\n"),
        ("adr/0001-dates.md", RULES),
        (
            "adr/0002-loops.md",
            "Status: Proposed\n\n```adr-rules\n- forbid: goto\n```\n",
        ),
        ("old.js", OLD),
        ("legacy/older.js", OLD),
    ])
}

fn judged(project: &Project, caller: &Caller, edit: FileEdit) -> Verdict {
    let files = edit.files().map(Path::to_owned).collect();
    let mut call = Call::new(project.root(), Action::Edit(files));
    call.edits = vec![edit];
    adr_guard::judge(&call, caller, |_| Situation::default())
}

fn write(file: &str, text: &str) -> FileEdit {
    FileEdit::Write(file.into(), text.into())
}

#[test]
fn the_agent_is_told_the_rule_each_time() {
    let project = project("warn");
    let expected = "⚠️ This edit breaks a decision of the project: ADR-0001 forbids `moment` (new.js:2): Use date-fns. \
        `adr show ADR-0001` gives the decision.";
    for _ in 0..2 {
        let verdict = judged(
            &project,
            &caller(Some("one")),
            write("new.js", "\nmoment()"),
        );
        assert_eq!(verdict, Verdict::Tell(expected.into()));
    }
    project.write(".adr.yaml", "ruleNotices: off\neditNotices: false");
    assert_eq!(
        judged(&project, &caller(None), write("new.js", "moment()")),
        Verdict::Silent
    );
}

#[test]
fn only_an_edit_that_adds_a_breach_and_mends_none_is_refused() {
    let project = project("deny");
    let moved = |from: &str, to: &str| FileEdit::Move(from.into(), to.into());
    for (edit, expected) in [
        (write("new.js", "moment()"), "Deny"),
        (write("new.coffee", ""), "Deny"),
        (write("old.js", "moment(1)\nmoment(2)\nmoment(2)"), "Deny"),
        (moved("legacy/older.js", "older.js"), "Deny"),
        (write("new.js", "dayjs()"), "Tell"),
        (write("old.js", "moment(1)\nmoment(3)"), "Tell"),
        (write("old.js", "moment(1)\nluxon(2)"), "Tell"),
        (write("old.js", "moment(3)"), "Silent"),
        (write("old.js", "a\n  moment(2)\nmoment(1)"), "Silent"),
        (moved("old.js", "renamed.js"), "Silent"),
        (FileEdit::Remove("old.js".into()), "Silent"),
        (write("new.js", "moment() // adr:ignore\ngoto"), "Silent"),
        (write("legacy/new.js", "moment()"), "Silent"),
        (write("built/deep/new.js", "moment()"), "Silent"),
        (write("adr/0003-time.md", "We drop moment."), "Silent"),
    ] {
        let verdict = format!("{:?}", judged(&project, &caller(None), edit.clone()));
        assert!(verdict.starts_with(expected), "{edit:?}: {verdict}");
    }
}

#[test]
fn a_host_that_takes_text_only_afterwards_is_refused_before_or_told_after() {
    let [mut before, mut after] = [caller(None), caller(None)];
    before.can_tell = false;
    after.can_deny = false;
    let edit = || write("new.js", "moment()");
    assert!(matches!(
        judged(&project("deny"), &before, edit()),
        Verdict::Deny(_)
    ));

    let project = project("warn");
    assert_eq!(judged(&project, &before, edit()), Verdict::Silent);
    project.write("new.js", "moment()");
    assert!(matches!(judged(&project, &after, edit()), Verdict::Tell(_)));
}
