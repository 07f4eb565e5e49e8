//! The table of commands that must stay within a multiple of another's time.

use super::timing::{Run, medians};
use super::{Lineage, commit_all, project, scratch};
use crate::fixtures;
use anyhow::{Context, ensure};
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};

const SMALL_LOG: usize = 180;
const MANY_FILES: usize = 100_000;
/// The generated records all have the same few words, so the task is about one that has its own.
const RECORD: &str = "# Sign outgoing webhooks with rotating keys\n\nDate: 2025-01-01\n\n\
    ## Status\n\nAccepted\n\n## Decision\n\n\
    We sign each outgoing webhook in `src/webhooks.rs`, and rotate the signing keys monthly.\n";
const PROMPT: &str = "Make the outgoing webhooks use the rotating signing keys after a restart";
const EDITED: &str = "src/webhooks.rs";

pub(super) fn run(binaries: &Path, floor: &Path) -> anyhow::Result<()> {
    let programs = Programs {
        adr: binaries.join("adr"),
        hook: binaries.join("adr-hook"),
        floor: floor.into(),
    };
    println!("\n| Work | Records | Time | Beside | Its time | Ratio |\n|---|--:|--:|---|--:|--:|");
    programs.notices()?;
    for records in [SMALL_LOG, 2000, 20_000] {
        programs.one_record(records)?;
    }
    programs.a_change(20_000)
}

struct Programs {
    adr: PathBuf,
    hook: PathBuf,
    floor: PathBuf,
}

impl Programs {
    fn notices(&self) -> anyhow::Result<()> {
        let small = repository(0)?;
        let large = repository(MANY_FILES)?;
        let command = json!({ "command": "cargo test | tail" });
        let idle = self.tool_call("Bash", command, &small);
        let nothing = Run::new("/bin/true", "", &small);
        let name = "The hook on `cargo test \\| tail`";
        row(name, SMALL_LOG, &idle, "`/bin/true`", &nothing)?;

        // Without `--json` it also counts doubts, which would flatter the hook.
        let status = Run::new(&self.adr, "status --json", &small);
        let edit = json!({ "file_path": EDITED, "old_string": "a", "new_string": "b" });
        let edits = [&small, &large].map(|folder| self.tool_call("Edit", edit.clone(), folder));
        let prompts = [&small, &large].map(|folder| self.prompt(folder));
        for (occasion, [in_small, in_large]) in [("a first edit", edits), ("a prompt", prompts)] {
            require_notice(&in_small, occasion)?;
            require_notice(&in_large, occasion)?;
            let name = format!("The hook on {occasion}");
            row(&name, SMALL_LOG, &in_small, "`adr status --json`", &status)?;
            let name = format!("The same among {MANY_FILES} files");
            row(&name, SMALL_LOG, &in_large, "The row above", &in_small)?;
            forget_sessions(&small)?;
            forget_sessions(&large)?;
        }
        Ok(())
    }

    /// Both look for doubts in every record, so the floor is a read of them all.
    fn one_record(&self, records: usize) -> anyhow::Result<()> {
        let folder = project(records, Lineage::Usual)?;
        let log = adr_core::Project::open(&folder)?.load()?;
        let mut all = log.records();
        let retired = all
            .find(|record| record.effective().is_retired())
            .context("the generated log has no retired record")?;
        let floor = Run::new(&self.floor, "doc/adr", &folder);
        let show = Run::new(&self.adr, &format!("show {}", retired.id()), &folder);
        row("`show`", records, &show, "The floor", &floor)?;

        let read = self.tool_call("Read", json!({ "file_path": retired.path() }), &folder);
        require_notice(&read, "a read")?;
        let name = "The hook on a read of a superseded record";
        row(name, records, &read, "The floor", &floor)?;
        forget_sessions(&folder)
    }

    /// The change is one new record.
    fn a_change(&self, records: usize) -> anyhow::Result<()> {
        let folder = project(records, Lineage::Usual)?;
        let added = folder.join(record_path(records + 1));
        fs::write(&added, RECORD)?;
        let check = Run::new(&self.adr, "check", &folder);
        let mut timed = Ok(());
        for command in ["diff HEAD", "check --base HEAD"] {
            let run = Run::new(&self.adr, command, &folder);
            timed = timed.and(row(
                &format!("`{command}`"),
                records,
                &run,
                "`check`",
                &check,
            ));
        }
        // The project is kept for the next run, even after a failure.
        fs::remove_file(added)?;
        timed
    }

    fn tool_call(&self, tool: &str, input: Value, folder: &Path) -> Run {
        let payload = json!({ "cwd": folder, "tool_name": tool, "tool_input": input });
        Run::new(&self.hook, "pretooluse", folder).with_payload(payload)
    }

    fn prompt(&self, folder: &Path) -> Run {
        let payload = json!({ "cwd": folder, "prompt": PROMPT });
        Run::new(&self.hook, "userpromptsubmit", folder).with_payload(payload)
    }
}

fn row(name: &str, records: usize, run: &Run, beside: &str, other: &Run) -> anyhow::Result<()> {
    let [own, others] = medians([run, other])?;
    let ratio = own / others;
    println!("| {name} | {records} | {own:.2} ms | {beside} | {others:.2} ms | {ratio:.2} |");
    Ok(())
}

/// A hook that has nothing to say may have skipped the work that is being timed.
fn require_notice(run: &Run, occasion: &str) -> anyhow::Result<()> {
    ensure!(
        run.output()?.contains("ADR-"),
        "the hook names no record on {occasion}"
    );
    Ok(())
}

/// The sessions of one row must not slow down the next.
fn forget_sessions(folder: &Path) -> anyhow::Result<()> {
    let sessions = folder.join(".adr-state/sessions");
    if sessions.exists() {
        fs::remove_dir_all(sessions)?;
    }
    Ok(())
}

fn record_path(number: usize) -> String {
    format!("doc/adr/{number:04}-sign-outgoing-webhooks.md")
}

/// A small log that must be discovered, one file that follows a decision, and this many others.
fn repository(other_files: usize) -> anyhow::Result<PathBuf> {
    let folder = scratch().join(format!("hook-{other_files}"));
    if folder.exists() {
        return Ok(folder);
    }
    fixtures::write(&folder, SMALL_LOG - 1, 1, Lineage::Usual)?;
    fs::remove_file(folder.join(".adr-dir"))?;
    fs::write(folder.join(record_path(SMALL_LOG)), RECORD)?;
    fs::create_dir_all(folder.join("src"))?;
    let code = format!("// Signed as ADR-{SMALL_LOG:04} says.\nfn sign() {{}}\n");
    fs::write(folder.join(EDITED), code)?;
    for number in 0..other_files {
        let module = folder.join(format!("src/m{}/n{}", number / 1000, number / 25));
        fs::create_dir_all(&module)?;
        fs::write(module.join(format!("f{number}.rs")), "fn work() {}\n")?;
    }
    commit_all(&folder)?;
    Ok(folder)
}
