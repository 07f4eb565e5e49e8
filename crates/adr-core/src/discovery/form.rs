//! Which parts of a decision record a text has.

use crate::id::Id;
use crate::parsed::Parsed;
use crate::vocabulary::Vocabulary;
use crate::{Markup, Project};

#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub(super) has_title: bool,
    /// The status is in a word that the vocabulary has.
    pub(super) has_status: bool,
    pub(super) has_date: bool,
    pub(super) has_decision: bool,
    /// It has a section on the context, the alternatives or the consequences.
    pub(super) has_reasons: bool,
}

impl Form {
    /// Reads all of a file, so it is for the few whose names leave a doubt. A file that is damaged
    /// or cannot be read has no form.
    pub(super) fn read(project: &Project, vocabulary: &Vocabulary, file: &str) -> Option<Self> {
        let markup = Markup::of(file)?;
        let text = project.read_text(file).ok()??;
        // Sections are looked for only in a file that has no number.
        let parsed = Parsed::read(&text, markup, &Id::parse(""), vocabulary);
        if parsed.defect.is_some() {
            return None;
        }
        Some(Self::of_unnumbered(&parsed))
    }

    pub(super) fn of_unnumbered(parsed: &Parsed) -> Self {
        Self {
            has_title: parsed.signs.has_title,
            has_status: super::content::has_known_status(parsed),
            has_date: parsed.records().any(|entry| entry.date.is_some()),
            has_decision: parsed.signs.has_decision,
            has_reasons: parsed.signs.has_reasons,
        }
    }

    /// A status and a decision make a record wherever they stand.
    pub(super) fn is_complete(self) -> bool {
        self.has_status && self.has_decision
    }

    /// It has a decision, with a status or with reasons. A paper about a record has none.
    pub(super) fn decides(self) -> bool {
        self.has_decision && (self.has_status || self.has_reasons)
    }

    /// Any two of a status, a decision and its reasons make a record where one is expected.
    pub(super) fn is_likely_a_record(self) -> bool {
        self.decides() || (self.has_status && self.has_reasons)
    }

    pub(super) fn has_no_part(self) -> bool {
        !self.has_status && !self.has_decision && !self.has_reasons
    }
}
