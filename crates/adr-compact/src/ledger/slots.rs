//! The records that a plan has reserved, and the names of their files.

use super::candidate::Replacement;
use adr_core::edit::Naming;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A record that a plan has reserved.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Slot {
    /// Its ID.
    pub id: String,
    /// The file that it will be. Its name follows the title, once one is drafted.
    pub path: String,
}

impl Slot {
    /// A slot may be named as any record is: `4`, `ADR-0004`, or its path.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.path == name || bare_id(&self.id) == bare_id(name)
    }
}

/// A number is reserved before any title is drafted, so a slot's first name ends in these words.
/// Slots count from 1.
pub(crate) fn provisional_words(number: usize, count: usize) -> String {
    match count {
        1 => "consolidated".into(),
        _ => format!("consolidated {number}"),
    }
}

/// The `reserved` slots, with each that has a replacement named after its title.
pub(crate) fn titled(reserved: &[Slot], replacements: &[Replacement]) -> Vec<Slot> {
    let mut slots = reserved.to_vec();
    for (slot, number) in slots.iter_mut().zip(1..) {
        let words = provisional_words(number, reserved.len());
        for replacement in replacements {
            let path = Naming::retitled(&slot.path, &words, &replacement.title);
            // In a log without numbers, the ID is the name, and so changes with it.
            let renamed = Slot {
                id: Naming::id(&path),
                path,
            };
            if slot.is_named(&replacement.id) || renamed.is_named(&replacement.id) {
                if renamed.path != slot.path {
                    *slot = renamed;
                }
                break;
            }
        }
    }
    slots
}

/// `adr-0004` is `4`.
fn bare_id(id: &str) -> String {
    id.trim()
        .to_uppercase()
        .trim_start_matches("ADR")
        .trim_start_matches(['-', ' ', '0'])
        .to_owned()
}

#[cfg(test)]
mod tests {
    use adr_core::edit::Naming;

    #[test]
    fn a_title_replaces_only_the_provisional_words_of_a_name() {
        for (provisional, words, title, named) in [
            (
                "adr/0004-web-consolidated.md",
                "consolidated",
                "Queue all",
                "adr/0004-queue-all.md",
            ),
            (
                "adr/ADR_04_web_consolidated_2.rst",
                "consolidated 2",
                "Queue all",
                "adr/ADR_04_queue_all.rst",
            ),
            (
                "adr/0004-web-consolidated/README.md",
                "consolidated",
                "Queue",
                "adr/0004-queue/README.md",
            ),
            (
                "adr/0004-web-consolidated-2026-03-01.md",
                "consolidated",
                "Queue",
                "adr/0004-queue-2026-03-01.md",
            ),
            (
                "adr/0004-web-consolidated.md",
                "consolidated",
                "../Über «Größe»",
                "adr/0004-über-größe.md",
            ),
            ("adr/adr-004.md", "consolidated", "Queue", "adr/adr-004.md"),
            (
                "adr/web-consolidated.md",
                "consolidated",
                "Mail template",
                "adr/web-consolidated.md",
            ),
            (
                "adr/20260301-web-consolidated.md",
                "consolidated",
                "Queue",
                "adr/20260301-queue.md",
            ),
        ] {
            assert_eq!(Naming::retitled(provisional, words, title), named);
        }
    }
}
