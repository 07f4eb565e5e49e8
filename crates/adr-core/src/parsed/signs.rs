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
    /// It has a section on the context, the alternatives or the consequences. The same holds for this.
    pub(crate) has_reasons: bool,
    /// It has a title, as a heading or as a field.
    pub(crate) has_title: bool,
}

impl Signs {
    pub(super) fn read(header: &Header, text: &str, markup: Markup, id: &Id) -> Self {
        let mut originals = header.fields(Label::TranslationOf);
        let mut signs = Self {
            is_translation: originals.any(|field| !field.text.trim().is_empty()),
            has_title: header.title.is_some() || header.fields(Label::Title).next().is_some(),
            ..Self::default()
        };
        if id.scheme != Scheme::Named {
            return signs;
        }
        signs.states_id = header.fields(Label::Identifier).next().is_some();
        for line in Lines::new(text, header.front_matter_end, markup) {
            if matches!(line.kind, LineKind::Heading(_)) {
                let heading = &text[line.content];
                signs.has_decision = signs.has_decision || heads_a_decision(heading);
                signs.has_reasons = signs.has_reasons || heads_reasons(heading);
            }
            if signs.has_decision && signs.has_reasons {
                break;
            }
        }
        signs
    }
}

fn heads_reasons(heading: &str) -> bool {
    vocabulary::label(heading).is_some_and(|found| {
        matches!(
            found.meaning,
            Label::Context | Label::Alternatives | Label::Consequences
        )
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
