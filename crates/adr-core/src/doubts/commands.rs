//! The commands that settle a doubt, for the views and findings that suggest them.

use super::{Doubt, DoubtKind, Extent};
use crate::{Effective, Record};

impl Doubt<'_> {
    /// The command that shows how the headers would say what the sentence says. A person puts words for `SCOPE` or `NEW`.
    pub fn command_to_confirm(&self) -> String {
        let is_by_a_rejected_record =
            self.other.map(Record::effective) == Some(Effective::Rejected);
        let rest = if is_by_a_rejected_record {
            " --by NEW"
        } else if self.lacks_scope() {
            " --partial SCOPE"
        } else {
            ""
        };
        format!("adr doubts confirm {}{rest}", self.fingerprint)
    }

    /// Whether it speaks of a part, and a person has to say which.
    pub fn lacks_scope(&self) -> bool {
        let is_of_a_part = self.extent != Extent::Whole || self.kind == DoubtKind::PartMayStand;
        is_of_a_part && self.extent.scope().is_none()
    }

    /// The command that records that the sentence is harmless.
    pub fn command_to_dismiss(&self) -> String {
        format!("adr doubts dismiss {}", self.fingerprint)
    }
}
