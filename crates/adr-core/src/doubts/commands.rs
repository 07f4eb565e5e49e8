//! The commands that settle a doubt, for the views and findings that suggest them.

use super::{Doubt, DoubtKind, Extent, Strength};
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

    /// Whether a person has to say how much is replaced: it speaks of a part that it does not name, or is too unsure a
    /// sign to retire all of a record.
    pub fn lacks_scope(&self) -> bool {
        match (self.kind, &self.extent) {
            (_, Extent::Part { scope }) => scope.is_none(),
            (DoubtKind::PartMayStand, _) => true,
            (DoubtKind::ToldElsewhere, _) if self.other.is_none() => true,
            (DoubtKind::ToldElsewhere | DoubtKind::ToldInBody, _) => {
                self.strength < Strength::Strong
            }
            _ => false,
        }
    }

    /// The command that records that the sentence is harmless.
    pub fn command_to_dismiss(&self) -> String {
        format!("adr doubts dismiss {}", self.fingerprint)
    }
}
