//! The commands that settle a doubt, for the views and findings that suggest them.

use super::{Doubt, Extent};

impl Doubt<'_> {
    /// The command that shows how the headers would say what the sentence says. A person puts words for `SCOPE`.
    pub fn command_to_confirm(&self) -> String {
        let lacks_scope = self.extent == Extent::Part { scope: None };
        let rest = if lacks_scope { " --partial SCOPE" } else { "" };
        format!("adr doubts confirm {}{rest}", self.fingerprint)
    }

    /// The command that records that the sentence is harmless.
    pub fn command_to_dismiss(&self) -> String {
        format!("adr doubts dismiss {}", self.fingerprint)
    }
}
