//! "- forbids: moment" in an `adr-rules` block.

use crate::check::whole_text::WholeText;
use crate::check::{Check, Findings, Severity};
use crate::code_rules::StatedRules;
use crate::{Level, Record};

pub(super) const CHECK: Check = Check {
    code: "rule-malformed",
    level: Level::Error,
    summary: "An item of an `adr-rules` block cannot be read as a rule.",
    details: "Nothing is held to that rule, though the others of its block still bind. The finding says what to change. In a\n\
        record that is not current yet, it is only a note.",
};

pub(super) fn find(record: Record, whole: &WholeText, out: &mut Findings) {
    for fault in StatedRules::in_file(record, whole.text).malformed {
        // The parser's reason may name a line, which changes when the block moves.
        let subject = fault.reason.replace(char::is_numeric, "");
        out.add(
            (record.path(), fault.line),
            &subject,
            format!("a rule of {} cannot be read", fault.record.id()),
            fault.reason,
        );
        if !fault.record.effective().is_current() {
            out.lower_last_to(Severity::Note);
        }
    }
}
