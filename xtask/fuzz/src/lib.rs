//! What each fuzz target asserts, beyond that nothing panics.

use adr_compact::compaction::PlanStatus;
use adr_compact::{Writer, lifecycle};
use adr_context::{Context, Query, Show, Situation, budget};
use adr_core::code_rules::{RuleJudge, StatedRules};
use adr_core::current::Freshness;
use adr_core::edit::{Edit, Naming, Renumbering};
use adr_core::relink::Relinking;
use adr_core::{Date, Declared, Log, Project, check};
use adr_hooks::{Event, Host};
use serde_json::{Value, json};
use similar::{Algorithm, ChangeTag, TextDiff};
use std::path::Path;
use std::sync::LazyLock;

const LIVE: &[u8] = b"# Two\n\nStatus: Accepted\n";
const PLAN: &str = "cp-0000000000000000";

fn log_with(name: &str, bytes: &[u8]) -> Log {
    let files = [
        (format!("adr/{name}"), bytes),
        ("adr/0002-b.md".into(), LIVE),
    ];
    Project::from_files(files).unwrap().load().unwrap()
}

/// A project in a folder of its own, which holds nothing else.
fn scratch() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        (".adr.yaml", &b"readGuard: guard"[..]),
        ("docs/adr/0001-x.md", b"Status: Deprecated"),
        ("docs/adr/0002-b.md", LIVE),
    ];
    files
        .iter()
        .for_each(|(name, bytes)| write(&folder.path().join("project").join(name), bytes));
    folder
}

fn write(path: &Path, bytes: &[u8]) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, bytes).unwrap();
}

/// Any bytes give a record, whose views keep their budgets.
pub fn record(extension: &str, bytes: &[u8]) {
    let number = if bytes.len().is_multiple_of(2) {
        "0001"
    } else {
        "1.4.2"
    };
    let log = log_with(&format!("{number}-a.{extension}"), bytes);
    check::records(&log);
    assert!(adr_context::brief(&log, &Situation::default()).len() <= 1200);
    for record in log.records_and_sections() {
        let mut query = Query::default();
        (query.id, query.intent) = (Some(record.key()), adr_context::Intent::Rationale);
        assert!(
            budget::size(&Context::of(&log, &query, &Situation::default()).unwrap())
                <= budget::RESPONSE
        );
        assert!(Show::of(record, &Situation::default()).to_string().len() <= 2500);
        record.evidence();
    }
}

/// As a field's value, as a name, and as the text of any file.
pub fn references(text: &str) {
    let log = log_with(
        "0001-a.md",
        format!("Status: Accepted\nSupersedes: {text}").as_bytes(),
    );
    let _ = log.find(text);
    assert!(
        log.citations("src/main.rs", text)
            .iter()
            .all(|citation| text.get(citation.range.clone()).is_some())
    );
    for file in ["a.md", "a.rst", "a.adoc"] {
        assert!(
            adr_core::file_links(file, text)
                .iter()
                .all(|link| text.get(link.range.clone()).is_some())
        );
    }
}

/// A splice parses again, settles, and keeps every other byte.
pub fn edits(header: &str) {
    let name = ["0001-a.md", "0001-a.md", "0001-a.rst", "0001-a.adoc"][header.len() % 4];
    let body = "\n\n## Decision\n\n== Decision\n\nDecision\n========\n\nWords  \r\nthat stay.\n";
    // A file with a NUL is binary, and never reaches an edit.
    let text = format!(
        "{}{body}",
        header.replace('\0', "").trim_start_matches('\u{feff}')
    );
    let log = log_with(name, text.as_bytes());
    let (Ok(record), Ok(other)) = (log.find("1"), log.find("2")) else {
        return;
    };
    // One edit to an input, which gives four times the inputs.
    let edit = [
        Edit::Status(Declared::Rejected),
        Edit::SupersededBy(other, None),
        Edit::Supersedes(other, Some("part")),
        Edit::AmendedBy(other),
    ][header.len() / 4 % 4];
    let Ok(edited) = edit.apply(record, &text) else {
        return;
    };
    assert_eq!(edit.apply(record, &edited).unwrap(), edited);
    assert!(edited.contains("Words  \r\n") && edited.contains("that stay."));
    // A line may change only if it states a status, or is the one field that takes the new value.
    let diff = TextDiff::configure()
        .algorithm(Algorithm::RawMyers)
        .diff_lines(&text, &edited);
    let changed = diff
        .iter_all_changes()
        .filter(|change| change.tag() == ChangeTag::Delete);
    let fields = record.evidence().len() + text.to_lowercase().matches("status").count() + 1;
    assert!(
        changed
            .filter(|change| change.value().contains(char::is_alphanumeric))
            .count()
            <= fields
    );
    if matches!(edit, Edit::Status(_)) {
        assert_eq!(
            log_with(name, edited.as_bytes())
                .find("1")
                .unwrap()
                .declared(),
            Declared::Rejected
        );
    }
}

/// Whole changes and views of a log that holds any text. A plan is refused or has a diff, and never panics.
pub fn changes(text: &str) {
    let log = log_with(
        ["0001-a.md", "0001-a.rst", "1.4.2-a.md"][text.len() % 3],
        text.as_bytes(),
    );
    let (Some(record), Ok(other)) = (
        log.records().find(|record| record.title() != "Two"),
        log.find("2"),
    ) else {
        return;
    };
    if text.len() / 3 % 7 == 1 {
        words_stay_fixed(text);
    }
    let plan = match text.len() / 3 % 7 {
        0 => lifecycle::new(
            &log,
            &lifecycle::New::titled("adr", "Next", Date::new(2026, 3, 4).unwrap()),
        ),
        1 => lifecycle::renumber(record, None),
        2 => lifecycle::fix(&log),
        3 => lifecycle::accept(record.sections().next().unwrap_or(record)),
        4 => lifecycle::supersede(&[other], record, None),
        5 => {
            let mut request = lifecycle::New::titled("adr", "Next", Date::new(2026, 3, 4).unwrap());
            request.body = Some(text);
            lifecycle::new(&log, &request)
        }
        _ => {
            return assert_eq!(
                adr_context::report(&log, &Situation::default())
                    .matches("<script")
                    .count(),
                1
            );
        }
    };
    assert!(plan.is_err() || plan.is_ok_and(|plan| plan.is_empty() == plan.diff().is_empty()));
}

/// Whatever text follows them, a new number and a move leave a title, prose, a footnote and code as they were. In that
/// text they change nothing but digits, or folders.
fn words_stay_fixed(text: &str) {
    const FIXED: &str = "# Use HTTP/2\n\nStatus: Deprecated\n\n## Context\n\nRFC-0002 names 2 ways.[^2]\n\n\
        [^2]: Node.js 2\n\n```\n[b](./0002-b.md), ADR-0002\n```\n\n";
    let whole = format!("{FIXED}{}", text.replace('\0', ""));
    let log = log_with("0001-a.md", whole.as_bytes());
    let Ok(other) = log.find("2") else { return };
    let renumbering = Renumbering::of(other, Some(7), &Naming::of(&log, "adr")).unwrap();
    if let Some(new) = renumbering.texts.get("adr/0001-a.md") {
        assert!(new.starts_with(FIXED));
        assert_eq!(new.replace('7', "2"), whole.replace('7', "2"));
    }
    let without_folders = |text: &str| {
        text.replace("archive", "")
            .replace("adr", "")
            .replace(['.', '/'], "")
    };
    for name in ["0001-a.md", "0002-b.md"] {
        let moves = [(format!("adr/{name}"), format!("adr/archive/{name}"))].into();
        if let Some(new) = Relinking::of(&log, &moves)
            .unwrap()
            .repaired
            .get("adr/0001-a.md")
        {
            assert!(new.text.starts_with(FIXED));
            // A detour through other folders is the one spelling that a repair may shorten.
            assert!(whole.contains("/.") || without_folders(&new.text) == without_folders(&whole));
        }
    }
}

/// Keeps a fuzzed path inside the scratch folder.
fn confined(text: &str) -> bool {
    !text.contains(['~', '\0'])
        && !text.contains("..")
        && !text.contains("HOME")
        && !text.contains("\\u")
        && !text.contains("\\/")
        && text
            .match_indices('/')
            .all(|(at, _)| text[..at].ends_with(|c: char| c.is_ascii_lowercase()))
}

static SHARED: LazyLock<tempfile::TempDir> = LazyLock::new(scratch);

pub fn shell(command: &str) {
    if confined(command) {
        adr_guard::files_read(&adr_guard::Call::new(
            SHARED.path().join("project"),
            adr_guard::Action::Shell(command.into()),
        ));
    }
}

/// No reply allows a call, and every reply is JSON.
pub fn payload(bytes: &[u8]) {
    std::env::set_current_dir(SHARED.path().join("project")).unwrap();
    let text = String::from_utf8_lossy(bytes)
        .replace("/home/user/project", ".")
        .replace("\"./", "\"")
        .replace("/home/", "");
    for (host, event) in Host::ALL.iter().cycle().zip([
        Event::PreToolUse,
        Event::SessionStart,
        Event::PostToolUse,
        Event::PreToolUse,
        Event::UserPromptSubmit,
        Event::PreToolUse,
        Event::UserPromptSubmit,
        Event::PostToolUse,
    ]) {
        if let Some(reply) = confined(&text)
            .then(|| host.respond(event, text.as_bytes(), 0).ok()?)
            .flatten()
        {
            assert_ne!(
                serde_json::from_str::<Value>(&reply).unwrap()["hookSpecificOutput"]["permissionDecision"],
                "allow"
            );
        }
    }
}

/// A cursor is taken only with its right checksum, which the fuzzer can learn, and then any place in it is safe.
pub fn cursor(text: &str) {
    static LOG: LazyLock<Log> = LazyLock::new(|| log_with("0001-a.md", LIVE));
    let mut query = Query::default();
    query.cursor = Some(text.into());
    if let Ok(page) = Context::of(&LOG, &query, &Situation::default()) {
        let checksum = text.trim().rsplit('.').next().unwrap_or_default();
        assert!([0, 16].contains(&checksum.len()) && page.entries.len() <= 2);
    }
}

/// A journal or a plan from elsewhere, with a right checksum, writes nothing outside the log and local state.
pub fn state(bytes: &[u8]) {
    let folder = scratch();
    let (root, stored) = (
        folder.path().join("project"),
        serde_json::from_slice::<Value>(bytes).unwrap_or_default(),
    );
    let sealed = |format| {
        let checksum = blake3::hash(stored["body"].to_string().as_bytes())
            .to_hex()
            .to_string();
        let envelope = json!({ "format": format, "version": stored["version"], "checksum": checksum, "body": stored["body"] });
        if stored.is_object() {
            envelope.to_string().into_bytes()
        } else {
            bytes.into()
        }
    };
    let project = Project::open(&root).unwrap();
    write(
        &root.join(format!(".adr-state/adr-compaction/{PLAN}.json")),
        &sealed("adr-plan"),
    );
    let _ = PlanStatus::of(&project, PLAN);
    write(
        &root.join(".adr-state/journal.json"),
        &sealed("adr-journal"),
    );
    let _ = Writer::recover(&project);
    write(&root.join(".adr-state/warnings.jsonl"), bytes);
    let _ = adr_guard::Warnings::read(&project);
    write(&root.join("docs/adr/CURRENT.sources.json"), bytes);
    write(&root.join("docs/adr/CURRENT.md"), b"Any other summary");
    assert!(
        project
            .load()
            .iter()
            .flat_map(Log::current_views)
            .all(|view| view.freshness != Freshness::Fresh)
    );
    assert!(
        project
            .files()
            .iter()
            .all(|file| file.starts_with("docs/adr/") || file.starts_with(".adr"))
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

/// Whatever follows a sound rule in its block does not stop it, and each breach lies in the text.
pub fn code_rules(input: &str) {
    let sound = "- forbid: moment\n- forbid: luxon";
    let indented = format!("{sound}\n{input}").replace('\n', "\n   ");
    for (name, block) in [
        ("0001-a.md", format!("```adr-rules\n{sound}\n{input}\n```")),
        (
            "0001-a.rst",
            format!(".. code:: adr-rules\n\n   {indented}"),
        ),
        (
            "0001-a.adoc",
            format!("[source,adr-rules]\n----\n{sound}\n{input}\n----"),
        ),
    ] {
        let log = log_with(name, LIVE);
        let record = log.find("1").unwrap();
        let rules = StatedRules::in_file(record, &block).rules;
        assert_eq!(rules[0].demand(), "forbids `moment`");
        for breach in RuleJudge::new(&rules).in_text("src/a.js", input) {
            assert!(breach.range.is_none_or(|range| input.get(range).is_some()));
        }
    }
}
