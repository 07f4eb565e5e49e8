//! What a file's text says about whether it is a record at all. Discovery weighs these signs.

use crate::header::Header;
use crate::id::{Id, Scheme};
use crate::markup::{LineKind, Lines, Markup};
use crate::vocabulary::{self, Label};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Signs {
    /// "Translation of: 0004-queue.md"
    pub(crate) is_translation: bool,
    /// Its header has an ID field. This is looked for only in a file with no number in its name.
    pub(crate) states_id: bool,
    /// It has a Decision section. This too is looked for only in a file with no number in its name.
    pub(crate) has_decision: bool,
}

impl Signs {
    pub(super) fn read(header: &Header, text: &str, markup: Markup, id: &Id) -> Self {
        let is_named = id.scheme == Scheme::Named;
        let mut originals = header.fields(Label::TranslationOf);
        Self {
            is_translation: originals.any(|field| !field.text.trim().is_empty()),
            states_id: is_named && header.fields(Label::Identifier).next().is_some(),
            has_decision: is_named && has_decision_section(header, text, markup),
        }
    }
}

fn has_decision_section(header: &Header, text: &str, markup: Markup) -> bool {
    Lines::new(text, header.front_matter_end, markup).any(|line| {
        matches!(line.kind, LineKind::Heading(_)) && heads_a_decision(&text[line.content])
    })
}

/// "## Decision" marks a record, but "## Solution" and "## Proposal" also head documents that are no records.
fn heads_a_decision(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    let words = heading.trim_start_matches(|c: char| !c.is_alphabetic());
    let mut loose = vocabulary::in_all_languages(|words| words.prose.loose_decision_openings);
    if loose.any(|opening| words.starts_with(opening)) {
        return false;
    }
    vocabulary::label(&heading).is_some_and(|found| found.meaning == Label::Decision)
}
