//! The verdict on what one call reads of one log.

use crate::notices::{self, BYTES, Notice, NoticeKind};
use crate::opening::Opened;
use crate::reads::Reading;
use crate::session::Session;
use crate::{Caller, Verdict, Warnings, entries, guard};
use adr_context::Situation;
use adr_core::{Effective, Project, ReadGuard, ReadWarnings};

/// Two notices share the budget. A third waits for the next read.
pub(crate) const MOST_NOTICES: usize = 2;

/// `situation` looks at the disk, so it is called only when there is something to say.
pub(crate) fn on_read<'a>(
    opened: &'a Opened,
    reading: &Reading<'a>,
    caller: &Caller,
    situation: &dyn Fn(&Project) -> Situation,
) -> Verdict {
    let Opened { log, session, .. } = opened;
    let project = log.project();
    let settings = project.settings();

    let mut objection = None;
    if settings.read_guard != ReadGuard::Off {
        objection = guard::objection(log, reading);
    }
    if let Some(objection) = &objection
        && settings.read_guard == ReadGuard::Guard
        && caller.can_deny
    {
        return Verdict::Deny(refusal(objection, session, &situation(project).command));
    }
    if !caller.can_tell || (!reading.has_records() && objection.is_none()) {
        return Verdict::Silent;
    }

    let mut warnings = Vec::new();
    if settings.read_warnings != ReadWarnings::Off {
        warnings = notices::for_read(log, reading, session);
    }
    let remarks = remarks(objection, &warnings, session);
    let warnings = news(warnings, session, MOST_NOTICES);
    let remarks = news(remarks, session, MOST_NOTICES - warnings.len());
    let told: Vec<&Notice> = warnings.iter().chain(&remarks).collect();
    let Some(gravest) = told.first() else {
        return Verdict::Silent;
    };

    let command = situation(project).command;
    let bytes_each = share(&told, &command);
    let text = one_to_a_line(&told, &command, bytes_each);
    let asks = should_ask(gravest, project, caller);
    for warning in &warnings {
        let mut subjects = &warning.paths[..];
        if warning.kind == NoticeKind::Entries {
            // The entries that did not fit are told of at the next read.
            subjects = &subjects[..warning.items_shown(&command, bytes_each)];
            mark_as_heard(subjects, opened);
        }
        // A log that cannot be written must not cost the agent its warning.
        let _ = Warnings::append(project, warning.kind.name(), subjects, caller.now);
    }
    if asks {
        Verdict::Ask(text)
    } else {
        Verdict::Tell(text)
    }
}

fn refusal(objection: &Notice, session: &Session, command: &str) -> String {
    let opening = "The project's read guard stopped this call. Use the command below instead of another way round. ";
    let closing = if session.degraded.is_some() {
        " (.adr.yaml is invalid; the last valid mode applies.)"
    } else {
        ""
    };
    let reason = objection.text(command, BYTES - opening.len() - closing.len());
    format!("{opening}{reason}{closing}")
}

/// What the guard has to say beside the warnings. Unlike them, it is not logged for people to judge.
fn remarks(objection: Option<Notice>, warnings: &[Notice], session: &Session) -> Vec<Notice> {
    let mut remarks = Vec::new();
    if let Some(objection) = objection {
        let is_covered = warnings.iter().any(|other| other.paths == objection.paths);
        if !is_covered {
            remarks.push(objection);
        }
    }
    if let Some(consequence) = &session.degraded {
        remarks.push(notices::degraded(consequence));
    }
    remarks
}

/// The first notices that this agent has not heard. Asking marks one as heard, so the rest are not asked about.
pub(crate) fn news(notices: Vec<Notice>, session: &Session, most: usize) -> Vec<Notice> {
    let mut news = Vec::new();
    for notice in notices {
        if news.len() == most {
            break;
        }
        if session.is_news(notice.kind, &notice.paths.join("\n")) {
            news.push(notice);
        }
    }
    news
}

fn mark_as_heard(keys: &[String], opened: &Opened) {
    for key in keys {
        if let Some(entry) = opened.log.by_key(key) {
            opened.session.is_news(entries::status_of(entry), key);
        }
    }
}

/// The notices, one to a line, within the budget.
pub(crate) fn fitted(notices: &[&Notice], command: &str) -> String {
    one_to_a_line(notices, command, share(notices, command))
}

/// The most bytes that each notice may take, if all are to fit the budget.
fn share(notices: &[&Notice], command: &str) -> usize {
    if one_to_a_line(notices, command, BYTES).len() <= BYTES {
        return BYTES;
    }
    // Each gets an equal share, less the line break.
    BYTES / MOST_NOTICES - 1
}

fn one_to_a_line(notices: &[&Notice], command: &str, bytes_each: usize) -> String {
    let mut lines = Vec::new();
    for notice in notices {
        lines.push(notice.text(command, bytes_each));
    }
    lines.join("\n")
}

/// A person is interrupted only for a superseded record, and only once the warnings have proved right.
fn should_ask(gravest: &Notice, project: &Project, caller: &Caller) -> bool {
    project.settings().read_warnings == ReadWarnings::Ask
        && caller.can_ask
        && gravest.kind == NoticeKind::Status(Effective::Superseded)
        && Warnings::read(project).is_ok_and(|warnings| warnings.have_earned_asking)
}
