//! The hook remembers where the roots are, and never what they hold.

use crate::{Project, caller, files_below};
use adr_guard::{Action, Caller};
use std::time::{SystemTime, UNIX_EPOCH};

const OLD: &str = "# 1. Poll\n\nStatus: Deprecated\n";
const GOVERNING: &str = "# 7. Queue\n\nStatus: Accepted\nApplies-to: **/*.rs\n";

/// An agent that has made its first call in a project.
struct Agent {
    project: Project,
    temporary: tempfile::TempDir,
    caller: Caller,
}

impl Agent {
    fn in_project_of(files: &[(&str, &str)]) -> Self {
        let project = Project::with(files);
        project.write("packages/shop/src/main.rs", "");
        let temporary = tempfile::tempdir().unwrap();
        let mut caller = caller(None);
        caller.now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap()
            .as_secs() as i64;
        // A file's time may lag the clock by a tick.
        caller.now -= 1;
        caller.temporary_folder = Some(temporary.path().into());
        let agent = Self {
            project,
            temporary,
            caller,
        };
        assert!(!agent.is_told_at_an_edit());
        agent
    }

    fn is_told_at_an_edit(&self) -> bool {
        let edit = Action::Edit(vec!["packages/shop/src/main.rs".into()]);
        self.project.judged(&self.caller, edit).contains("Queue")
    }
}

#[test]
fn a_project_is_not_walked_again_for_five_minutes() {
    let mut agent = Agent::in_project_of(&[]);
    agent
        .project
        .write("packages/till/docs/adr/0007-queue.md", GOVERNING);
    agent.caller.now += 299;
    assert!(!agent.is_told_at_an_edit());
    agent.caller.now += 1;
    assert!(agent.is_told_at_an_edit());
}

#[test]
fn what_a_root_holds_is_read_at_each_call() {
    let agent = Agent::in_project_of(&[("packages/till/docs/adr/0001-poll.md", OLD)]);
    agent
        .project
        .write("packages/till/docs/adr/0007-queue.md", GOVERNING);
    assert!(agent.is_told_at_an_edit());
}

#[test]
fn a_log_that_is_started_in_a_usual_place_is_seen_at_once() {
    let agent = Agent::in_project_of(&[]);
    agent.project.write("docs/adr/0007-queue.md", GOVERNING);
    assert!(agent.is_told_at_an_edit());
}

#[test]
fn a_log_that_is_started_in_the_package_of_an_edited_file_is_seen_at_once() {
    let agent = Agent::in_project_of(&[]);
    agent
        .project
        .write("packages/shop/docs/adr/0007-queue.md", GOVERNING);
    assert!(agent.is_told_at_an_edit());
}

#[test]
fn a_log_elsewhere_is_seen_as_soon_as_it_is_read() {
    let agent = Agent::in_project_of(&[]);
    let file = "packages/till/docs/adr/0001-poll.md";
    agent.project.write(file, OLD);
    let told = agent
        .project
        .judged(&agent.caller, Action::Read(file.into()));
    assert!(told.contains("deprecated"), "{told}");
}

#[test]
fn a_log_that_has_moved_is_found_again() {
    let agent = Agent::in_project_of(&[("packages/till/adr/0001-poll.md", OLD)]);
    std::fs::remove_dir_all(agent.project.root().join("packages/till/adr")).unwrap();
    agent
        .project
        .write("packages/till/docs/adr/0007-queue.md", GOVERNING);
    assert!(agent.is_told_at_an_edit());
}

#[test]
fn a_damaged_memory_costs_only_a_walk() {
    let damages: [fn(String) -> String; 3] = [
        |_| String::new(),
        |text| text[..text.len() / 2].into(),
        |text| text.replace("\"version\":1", "\"version\":2"),
    ];
    for damage in damages {
        let agent = Agent::in_project_of(&[]);
        agent
            .project
            .write("packages/till/docs/adr/0007-queue.md", GOVERNING);
        for (file, text) in files_below(agent.temporary.path()) {
            std::fs::write(agent.temporary.path().join(file), damage(text)).unwrap();
        }
        assert!(agent.is_told_at_an_edit());
    }
}

#[test]
fn nothing_is_written_into_a_project_with_no_log() {
    let mut agent = Agent::in_project_of(&[]);
    agent.caller.session = Some("s".into());
    assert!(!agent.is_told_at_an_edit());
    assert_eq!(files_below(agent.temporary.path()).len(), 1);
    // Not even if the folder for temporary files lies in it.
    agent.caller.temporary_folder = Some(agent.project.root().join("packages"));
    assert!(!agent.is_told_at_an_edit());
    let files: Vec<_> = files_below(&agent.project.root()).into_keys().collect();
    assert_eq!(
        files,
        [".adr.yaml", "packages/shop/src/main.rs"].map(std::path::PathBuf::from)
    );
}
