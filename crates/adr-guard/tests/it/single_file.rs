//! Reads of a log that is kept in one file.

use crate::Project;
use adr_context::Situation;
use adr_guard::{Action, Call, Caller, Verdict};

/// A log whose entries have ten lines each, so that number N starts at line N1.
fn project(statuses: &[&str]) -> Project {
    let mut text = format!("# Decisions{}", "\n".repeat(10));
    for (status, number) in statuses.iter().zip(1..) {
        text += &format!("## ADR-{number:03}: Rule {number}\n\nStatus: {status}\n\n");
        text += &format!("{}\n", "We keep to this rule.\n".repeat(5));
    }
    let project = Project(tempfile::tempdir().unwrap());
    project.write(".adr.yaml", "");
    project.write("DECISIONS.md", &text);
    project
}

fn five_entries() -> Project {
    project(&[
        "Superseded by ADR-004",
        "Accepted",
        "Rejected",
        "Accepted",
        "Deprecated",
    ])
}

fn judged(project: &Project, session: Option<&str>, action: Action) -> Verdict {
    let mut caller = Caller::default();
    caller.session = session.map(Into::into);
    let call = Call::new(project.root(), action);
    adr_guard::judge(&call, &caller, |_| Situation::default())
}

/// The numbers of the entries that the agent is warned of. `@` is the log.
fn warned(project: &Project, session: Option<&str>, command: &str) -> Vec<usize> {
    let action = Action::Shell(command.replace('@', "DECISIONS.md"));
    let Verdict::Tell(text) = judged(project, session, action) else {
        return Vec::new();
    };
    assert!(text.len() <= 600, "{text}");
    let mut numbers = Vec::new();
    for number in 1..100 {
        let id = format!("ADR-{number:03} ");
        if text.contains(&id)
            && !text.contains(&format!("→ {id}"))
            && !text.contains(&format!("now: {id}"))
        {
            numbers.push(number);
        }
    }
    numbers
}

#[test]
fn only_the_retired_entries_in_the_range_are_named() {
    let project = five_entries();
    let cases: &[(&str, &[usize])] = &[
        ("cat @", &[1, 3, 5]),
        ("grep rule @", &[1, 3, 5]),
        ("head @", &[]),
        ("head -25 @", &[1]),
        ("head -n 35 @ | tail -n 10", &[3]),
        ("tail -n 5 @", &[5]),
        ("tail -n +25 @ | head -10", &[3]),
        ("sed -n '21,29p' @", &[]),
        ("sed -n '12,14p;52,$p' @", &[1, 5]),
        ("sed -n -e 12p -e 25,+8p @", &[1, 3]),
        ("sed 22q @", &[1]),
        ("sed -n '/Rule 3/,/Rule 4/p' @", &[1, 3, 5]),
        ("nl -ba @ | sed -n '25,45p'", &[3]),
        ("cat @ | sort | head -3", &[1, 3, 5]),
        ("awk 'NR >= 25 && NR < 51 { print }' @", &[3]),
        ("awk 'NR==41,NR==55' @", &[5]),
        ("bat -r 25:45 @", &[3]),
        ("head -15 @; tail -3 @", &[1, 5]),
    ];
    for (command, expected) in cases {
        assert_eq!(warned(&project, None, command), *expected, "{command}");
    }
}

#[test]
fn the_read_tool_is_told_what_holds_and_where() {
    let action = Action::ReadLines("DECISIONS.md".into(), 15..=35);
    let Verdict::Tell(text) = judged(&five_entries(), None, action) else {
        panic!("the agent was told nothing");
    };
    let facts = "ADR-001 (line 11) → ADR-004 (line 41); ADR-003 (line 31) is rejected.";
    assert!(text.contains(facts), "{text}");
}

#[test]
fn an_entry_is_told_of_once_however_it_is_read() {
    let project = five_entries();
    let session = Some("one");
    assert_eq!(warned(&project, session, "sed -n 12,14p @"), [1]);
    assert_eq!(warned(&project, session, "head -35 @"), [3]);
    assert_eq!(warned(&project, session, "sed -n 32,34p @"), [0; 0]);
    assert_eq!(warned(&project, session, "cat @"), [5]);
    assert_eq!(warned(&project, session, "cat @"), [0; 0]);
}

#[test]
fn entries_that_did_not_fit_are_told_of_at_the_next_read() {
    let project = project(&["Rejected"; 30]);
    let mut told = warned(&project, Some("one"), "cat @");
    assert!(told.len() < 30);
    for _ in 0..3 {
        told.extend(warned(&project, Some("one"), "cat @"));
    }
    assert_eq!(told, Vec::from_iter(1..=30));
}

#[test]
fn the_guard_stops_only_a_whole_read_of_a_long_file_and_names_other_ways() {
    let project = five_entries();
    let whole = Action::Read("DECISIONS.md".into());
    project.write(".adr.yaml", "readGuard: guard\n");
    assert!(matches!(
        judged(&project, None, whole.clone()),
        Verdict::Tell(_)
    ));

    project.write(".adr.yaml", "readGuard: guard\nreadGuardMaxBytes: 500\n");
    let Verdict::Deny(text) = judged(&project, None, whole) else {
        panic!("the read was allowed");
    };
    assert!(
        text.contains("holds 5 decisions") && text.contains("`adr context`"),
        "{text}"
    );
    assert_eq!(warned(&project, None, "sed -n 1,45p @"), [1, 3]);
}
