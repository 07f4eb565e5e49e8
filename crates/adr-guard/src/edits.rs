//! What an agent is told when it changes files.

use crate::decisions::Bearing;
use crate::memory::Occasion;
use crate::notices::{BYTES, NoticeKind};
use crate::opening::{Opened, open, project_root};
use crate::{Call, Caller, missteps, verdict};
use adr_context::Situation;
use adr_core::Project;
use std::path::PathBuf;

/// The agent waits for the hook, so an edit is judged by its first files.
const MOST_FILES: usize = 256;

/// What the edit does against the log, and then the decisions that bear on its files.
pub(crate) fn notice(
    call: &Call,
    files: &[PathBuf],
    caller: &Caller,
    situation: &dyn Fn(&Project) -> Situation,
) -> Option<String> {
    if !caller.can_tell {
        return None;
    }
    let files = files.iter().take(MOST_FILES);
    let files: Vec<PathBuf> = files.map(|file| call.folder.join(file)).collect();
    // The edit may create the file, and its folders too.
    let mut folders = files.first()?.ancestors().skip(1);
    let existing = folders.find(|folder| folder.is_dir())?;
    let root = project_root(&dunce::canonicalize(existing).ok()?, &call.folder)?;
    let occasion = Occasion::Touching(&files);
    let opened = open(&root, caller, occasion, |settings| settings.edit_notices)?;
    let Opened { log, session, .. } = &opened;

    let missteps = missteps::of(call, &opened, caller);
    let missteps = verdict::news(missteps, session, verdict::MOST_NOTICES);
    let mut paths: Vec<String> = files
        .iter()
        .map(|file| log.project().relative(file))
        .collect();
    paths.retain(|path| missteps::is_inside(path) && !session.has_heard(NoticeKind::Edited, path));
    let bearing = Bearing::on_files(log, &paths, session);
    if missteps.is_empty() && bearing.is_empty() {
        mark_as_edited(&paths, &opened);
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
        mark_as_edited(&paths, &opened);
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
