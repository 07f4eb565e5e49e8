use crate::check::Finding;
use crate::check::{Check, Findings};
use crate::{Level, Log, Rule, text, vocabulary};

pub(super) const CHECK: Check = Check {
    code: "status-word",
    level: Level::Error,
    summary: "A record has no status, or one that cannot be read.",
    details: "Nobody can tell whether the decision holds, so it counts as unknown. Start the status with Proposed, Accepted,\n\
        Rejected, Deprecated or Superseded. `adr config statusWords.accepted WORD` teaches a word of your own.\n\n\
        A missing status is fine under `defaultStatus`. A log that mostly has none gets one finding.",
};

const MISSING: &str = "";

pub(super) fn find(log: &Log, out: &mut Findings) {
    for record in log.records_and_sections() {
        let (id, path) = (record.id(), record.path());
        match (record.rule(), record.declarations().governing()) {
            (Rule::UnknownWord, Some(stated)) => {
                let value = stated.unread.as_deref().unwrap_or_default();
                let word = value
                    .split(|c: char| !c.is_alphabetic())
                    .find(|word| !word.is_empty())
                    .unwrap_or_default();
                let repair = match text::nearest(word, vocabulary::status_words())
                    .filter(|_| stated.term.is_none())
                {
                    Some(near) if !near.eq_ignore_ascii_case(word) => {
                        format!("did you mean `{near}`?")
                    }
                    _ => "start it with Proposed, Accepted, Rejected, Deprecated or Superseded"
                        .into(),
                };
                let message = format!("`{}` is not a status", text::clip(value, 80));
                out.add(
                    (path, stated.line),
                    &format!("word {word}"),
                    message,
                    repair,
                );
            }
            // `conflict-markers` names that cause, with its line.
            (Rule::Unreadable, _) if record.file().parsed.has_conflict() => {}
            (Rule::Unreadable, _) => {
                let message = format!("the status of {id} cannot be read: {}", record.reason());
                out.add(
                    (path, 1),
                    "unreadable",
                    message,
                    "repair the file, or move it out of the log".into(),
                );
            }
            (Rule::NoStatus, _) => {
                let repair = format!(
                    "add `Status: Proposed`, or run `adr accept {} --write`",
                    record.argument()
                );
                out.add(
                    (path, record.line()),
                    MISSING,
                    format!("{id} states no status"),
                    repair,
                );
            }
            _ => {}
        }
    }
}

pub(in crate::check) fn fold_missing(log: &Log, findings: &mut Vec<Finding>) {
    let (missing, all) = (
        log.records()
            .filter(|record| record.rule() == Rule::NoStatus)
            .count(),
        log.records().len(),
    );
    let mut first = true;
    findings.retain_mut(|finding| {
        if finding.code != CHECK.code || finding.subject != MISSING || missing * 2 <= all {
            return true;
        }
        finding.message =
            format!("{missing} of {all} records state no status, and `defaultStatus` is not set");
        finding.repair =
            "if such a record counts as accepted here, run `adr config defaultStatus accepted`"
                .into();
        std::mem::take(&mut first)
    });
}
