//! What an agent is told when it changes files.

use crate::decisions::Bearing;
use crate::memory::Occasion;
use crate::notices::{BYTES, NoticeKind};
use crate::opening::{Opened, open, project_root};
use crate::{Call, Caller, Verdict, breaches, missteps, verdict};
use adr_context::Situation;
use adr_core::{Project, RuleNotices};
use std::path::PathBuf;

/// The agent waits for the hook, so an edit is judged by its first files.
const MOST_FILES: usize = 256;

/// What the edit does against the log, and then the decisions that bear on its files.
pub(crate) fn verdict(
    call: &Call,
    files: &[PathBuf],
    caller: &Caller,
    situation: &dyn Fn(&Project) -> Situation,
) -> Option<Verdict> {
    let files = files.iter().take(MOST_FILES);
    let files: Vec<PathBuf> = files.map(|file| call.folder.join(file)).collect();
    // The edit may create the file, and its folders too.
    let mut folders = files.first()?.ancestors().skip(1);
    let existing = folders.find(|folder| folder.is_dir())?;
    let root = project_root(&dunce::canonicalize(existing).ok()?, &call.folder)?;
    let opened = open(&root, caller, Occasion::Touching(&files), |settings| {
        let tells = settings.edit_notices || settings.rule_notices != RuleNotices::Off;
        (caller.can_tell && tells)
            || (caller.can_deny && settings.rule_notices == RuleNotices::Deny)
    })?;
    let project = opened.log.project();

    // The agent is told of a broken rule each time, and of nothing else beside it. That waits for its next edit.
    if let Some(broken) = breaches::of(call, &opened.log, caller) {
        let text = broken.notice.text(&situation(project).command, BYTES);
        if broken.is_refused {
            return Some(Verdict::Deny(text));
        }
        return caller.can_tell.then_some(Verdict::Tell(text));
    }
    if !caller.can_tell || !project.settings().edit_notices {
        return None;
    }
    notices(call, &files, &opened, caller, situation).map(Verdict::Tell)
}

fn notices(
    call: &Call,
    files: &[PathBuf],
    opened: &Opened,
    caller: &Caller,
    situation: &dyn Fn(&Project) -> Situation,
) -> Option<String> {
    let Opened { log, session, .. } = opened;

    let missteps = missteps::of(call, opened, caller);
    let missteps = verdict::news(missteps, session, verdict::MOST_NOTICES);
    let mut paths: Vec<String> = files
        .iter()
        .map(|file| log.project().relative(file))
        .collect();
    paths.retain(|path| missteps::is_inside(path) && !session.has_heard(NoticeKind::Edited, path));
    let bearing = Bearing::on_files(log, &paths, session);
    if missteps.is_empty() && bearing.is_empty() {
        mark_as_edited(&paths, opened);
        return None;
    }

    let command = situation(log.project()).command;
    let mut text = verdict::fitted(&missteps.iter().collect::<Vec<_>>(), &command);
    if !text.is_empty() {
        text.push('\n');
    }
    let room = BYTES.saturating_sub(text.len());
    let told = bearing.tell(session, &command, room);
    // Decisions that had no room beside a warning are told at the next edit.
    if bearing.is_all_heard(session) {
        mark_as_edited(&paths, opened);
    }
    text += &told.unwrap_or_default();
    text.truncate(text.trim_end().len());
    (!text.is_empty()).then_some(text)
}

fn mark_as_edited(paths: &[String], opened: &Opened) {
    for path in paths {
        opened.session.is_news(NoticeKind::Edited, path);
    }
}
