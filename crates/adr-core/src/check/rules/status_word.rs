//! `Status: Acceptd`, or no status at all.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::{Check, Finding, Findings};
use crate::claims::StatedStatus;
use crate::{Level, Log, Record, Rule, text, vocabulary};

pub(super) const CHECK: Check = Check {
    code: "status-word",
    level: Level::Error,
    summary: "A record has no status, or one that cannot be read.",
    details: "Nobody can tell whether the decision holds, so it counts as unknown. Start the status with Proposed, Accepted,\n\
        Rejected, Deprecated or Superseded. `adr config statusWords.accepted WORD` teaches a word of your own.\n\n\
        A missing status is fine under `defaultStatus`. A log that mostly has none gets one finding.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for record in log.records_and_sections() {
        match (record.rule(), record.declarations().governing()) {
            (Rule::UnknownWord, Some(stated)) => out.report(unknown_word(record, stated)),
            // `conflict-markers` names that cause, with its line.
            (Rule::Unreadable, _) if record.file().parsed.has_conflict() => {}
            (Rule::Unreadable, _) => out.report(unreadable(record)),
            (Rule::NoStatus, _) => out.report(missing(record)),
            _ => {}
        }
    }
}

fn unknown_word<'a>(record: Record<'a>, stated: &StatedStatus) -> Fault<'a> {
    let value = stated.unread.as_deref().unwrap_or_default();
    let mut words = value.split(|c: char| !c.is_alphabetic());
    let word = words.find(|word| !word.is_empty()).unwrap_or_default();
    // A word that we know but that gives no status, such as `Archived`, is no slip of the keys.
    let repair = match text::nearest(word, vocabulary::status_words()) {
        Some(near) if stated.term.is_none() && !near.eq_ignore_ascii_case(word) => {
            format!("did you mean `{near}`?")
        }
        _ => "start it with Proposed, Accepted, Rejected, Deprecated or Superseded".into(),
    };
    let shown = text::clip(value, super::LONGEST_VALUE);
    Fault {
        place: Place::words(record, stated.line, stated.span.clone()),
        subject: Subject::value(word),
        message: format!("`{shown}` is not a status"),
        repair,
    }
}

fn unreadable(record: Record<'_>) -> Fault<'_> {
    Fault {
        place: Place::file(record),
        subject: Subject::File,
        message: format!(
            "the status of {} cannot be read: {}",
            record.id(),
            record.reason()
        ),
        repair: "repair the file, or move it out of the log".into(),
    }
}

fn missing(record: Record<'_>) -> Fault<'_> {
    Fault {
        place: Place::line(record, record.line()),
        subject: Subject::MissingStatus,
        message: format!("{} states no status", record.id()),
        repair: format!(
            "add `Status: Proposed`, or run `adr accept {} --write`",
            record.argument()
        ),
    }
}

/// Where most records state no status, that is the log's way, and one setting repairs them all.
pub(in crate::check) fn fold_missing(log: &Log, findings: &mut Vec<Finding>) {
    let all = log.records().len();
    let missing = log
        .records()
        .filter(|record| record.rule() == Rule::NoStatus)
        .count();
    if missing <= all / 2 {
        return;
    }
    let Some(first) = findings.iter().position(is_of_a_missing_status) else {
        return;
    };
    let mut folded = findings[first].clone();
    folded.message =
        format!("{missing} of {all} records state no status, and `defaultStatus` is not set");
    folded.repair =
        "if such a record counts as accepted here, run `adr config defaultStatus accepted`".into();
    findings.retain(|finding| !is_of_a_missing_status(finding));
    findings.insert(first, folded);
}

fn is_of_a_missing_status(finding: &Finding) -> bool {
    finding.subject == Subject::MissingStatus
}
