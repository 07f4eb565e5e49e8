use crate::{Project, caller};
use adr_context::Situation;
use adr_guard::{Action, Caller, Judgement, Start, Warnings};

impl Project {
    fn core(&self) -> adr_core::Project {
        adr_core::Project::open(self.root()).unwrap()
    }
}

#[test]
fn the_first_row_that_matches_is_told() {
    Project::new().expect(
        &caller(None),
        &[
            (
                "cat @*.md",
                "tell …bulk read of 6…ADR-0001 → ADR-0002; ADR-0007 (rejected)…`adr context`",
            ),
            ("grep -r x docs/adr", "bulk read of 7…`adr search"),
            (
                "head -3 @0001*",
                "tell ⚠️ ADR-0001 is superseded…ADR-0002 (docs/adr/0002-b.md)",
            ),
            (
                "cat @0003-c.md",
                "tell ℹ️…by ADR-0002…retries…`adr show ADR-0003`",
            ),
            ("cat @0004-d.md", "not yet decided…still holds: ADR-0002"),
            (
                "cat @0004-d.md @0001-a.md",
                "ADR-0001 is superseded…ADR-0004 is proposed",
            ),
            ("cat @0005-e.md", "41 KiB…line numbers"),
            ("sed -n 1,9p @0005-e.md", "silent"),
            ("cat @0005-e.md | head", "silent"),
            ("cat @0002-b.md", "silent"),
            ("grep -r x docs", "silent"),
        ],
    );
}

#[test]
fn a_long_list_ends_with_how_many_more() {
    let project = Project::new();
    (100..200).for_each(|number| {
        project.write(&format!("docs/adr/0{number}-x.md"), "Status: Deprecated")
    });
    project.expect(
        &caller(None),
        &[("cat @01*", "; and … more. `adr context`")],
    );
}

#[test]
fn a_warning_is_given_once_to_each_agent_and_again_after_a_compaction() {
    let (project, main) = (Project::new(), caller(Some("s")));
    let mut subagent = main.clone();
    subagent.agent = Some("a".into());
    for caller in [&main, &subagent, &caller(Some("other"))] {
        project.expect(caller, &[("cat @0001*", "tell"), ("cat @0001*", "silent")]);
    }
    adr_guard::start(&project.root(), Start::Compacted, &main, |_| {
        Situation::default()
    })
    .unwrap();
    project.expect(&main, &[("cat @0001*", "tell")]);
}

#[test]
fn the_guard_denies_only_what_it_concerns() {
    let project = Project::new();
    project.write(".adr.yaml", "readGuard: guard\nreadWarnings: off\n");
    project.write("docs/adr/CURRENT.md", adr_core::current::MARKER);
    project.expect(
        &caller(Some("s")),
        &[
            ("head @archive/*", "deny…`adr context ADR-0006 --history`"),
            ("head @archive/*", "deny"),
            ("rg x docs/adr/archive", "deny"),
            ("cat @0005-e.md", "deny…`adr show ADR-0005`"),
            ("rg x docs/adr", "deny…`adr search"),
            ("for f in @0*; do cat $f; done", "deny"),
            ("cat @CURRENT.md", "deny…invalid"),
            ("sed -n 1,90p @0005-e.md", "silent"),
            ("cat @0001-a.md", "silent"),
            ("rg -l x docs/adr; rg x; rg x src; rg x docs", "silent"),
        ],
    );
    project.write(
        ".adr.yaml",
        "readGuard: warn\nreadWarnings: off\nreadGuardAllow: docs/adr/archive\n",
    );
    project.expect(
        &caller(Some("s")),
        &[
            ("cat @archive/*", "silent"),
            ("cat @0005*", "tell"),
            ("cat @0005*", "silent"),
        ],
    );
}

#[test]
fn invalid_settings_keep_the_last_valid_mode_or_none() {
    let (project, known) = (Project::new(), caller(Some("s")));
    project.write(".adr.yaml", "readGuard: guard\n");
    adr_guard::start(&project.root(), Start::Fresh, &known, |_| {
        Situation::default()
    });
    project.write(".adr.yaml", "readGuard: [\n");
    project.expect(
        &known,
        &[
            ("cat @archive/*", "deny…invalid"),
            ("cat @0002*", "tell…last valid mode"),
        ],
    );
    project.expect(&caller(Some("new")), &[("cat @archive/*", "tell…degraded")]);
}

#[test]
fn asking_must_be_earned() {
    let (project, person) = (Project::new(), caller(None));
    project.write(".adr.yaml", "readWarnings: ask\n");
    for id in 1..=25 {
        project.expect(&person, &[("cat @0001*", "tell")]);
        Warnings::mark(
            &project.core(),
            id,
            if id == 1 {
                Judgement::Wrong
            } else {
                Judgement::Right
            },
        )
        .unwrap();
    }
    project.expect(&person, &[("cat @0001*", "ask"), ("cat @0003*", "tell")]);
    project.expect(&Caller::default(), &[("cat @0001*", "tell")]);
    Warnings::mark(&project.core(), 2, Judgement::Wrong).unwrap();
    assert_eq!(
        Warnings::read(&project.core()).unwrap().needed_for_asking,
        15
    );
    project.expect(&person, &[("cat @0001*", "tell")]);
}

#[test]
fn the_log_is_capped_keeps_judgements_and_is_not_trusted_once_edited() {
    let project = Project::new();
    (100..108).for_each(|number| {
        project.write(&format!("docs/adr/0{number}-{}.md", "x".repeat(200)), "")
    });
    for id in 1..=160 {
        project.expect(&caller(None), &[("cat @01* # secret", "bulk")]);
        (id == 1).then(|| Warnings::mark(&project.core(), 1, Judgement::Wrong).unwrap());
    }
    let (log, text) = (
        Warnings::read(&project.core()).unwrap(),
        project
            .core()
            .read_text(".adr-state/warnings.jsonl")
            .unwrap()
            .unwrap(),
    );
    assert!(text.len() <= 256 << 10 && !text.contains("secret") && log.warnings.len() < 160);
    assert_eq!((log.wrong, log.warnings.last().unwrap().id), (1, 160));
    for damaged in [&text.replace("wrong", "right"), &text[..text.len() - 9]] {
        project.write(".adr-state/warnings.jsonl", damaged);
        assert!(
            Warnings::read(&project.core())
                .unwrap_err()
                .to_string()
                .starts_with(".adr-state/warnings.jsonl is cut short")
        );
        project.expect(&caller(None), &[("cat @0001*", "tell")]);
    }
}

#[test]
fn an_edit_is_told_its_governing_decisions_once() {
    let (project, edit) = (Project::new(), || {
        Action::Edit(vec!["src/new/file.rs".into()])
    });
    assert!(
        project
            .judged(&caller(Some("s")), edit())
            .contains("ADR-0002 governs src/new/file.rs:\nADR-0002 Queue")
    );
    assert_eq!(project.judged(&caller(Some("s")), edit()), "silent");
    project.write(".adr.yaml", "editNotices: false\n");
    assert_eq!(project.judged(&caller(Some("other")), edit()), "silent");
}

#[test]
fn a_host_that_drops_text_before_a_call_is_still_denied_and_else_costs_nothing() {
    let (project, mut before) = (Project::new(), caller(Some("one")));
    before.can_tell = false;
    project.expect(&before, &[("cat @*.md", "silent")]);
    assert!(!project.root().join(".adr-state").exists());
    std::fs::write(project.root().join(".adr.yaml"), "readGuard: guard").unwrap();
    project.expect(&before, &[("cat @*.md", "deny")]);
}
