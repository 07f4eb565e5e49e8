//! What a change of status does to the rules that records state for code.

use super::supersession::Replaced;
use adr_context::budget::first_few;
use adr_core::Record;
use adr_core::code_rules::StatedRules;

/// More notes of one kind would bury the diff.
const MOST: usize = 20;

/// The rules that end with these records, and those that outlive a part that is replaced.
pub(super) fn ending(olds: &[Replaced]) -> Vec<String> {
    let mut notes = Vec::new();
    for old in olds {
        for rule in StatedRules::by(old.record).rules {
            if !rule.binds() {
                continue;
            }
            notes.push(match old.scope {
                None => format!("this rule ends with its decision: {rule}"),
                Some(_) => {
                    format!("this rule goes on binding, since only a part is replaced: {rule}")
                }
            });
        }
    }
    first_few(notes, MOST)
}

/// The rules of a new record that cannot be read, while its author can still mend them.
pub(super) fn malformed(new: Record) -> Vec<String> {
    let faults = StatedRules::by(new).malformed.into_iter();
    let notes = faults.map(|fault| {
        format!(
            "the rule at {}:{} cannot be read: {}",
            new.path(),
            fault.line,
            fault.reason
        )
    });
    first_few(notes, MOST)
}
