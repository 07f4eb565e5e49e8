//! What a header's statements declare: statuses, and claims about other records.
//!
//! Nothing here knows of any other record. A statement passes through these modules:
//!
//! 1. [`tokens`] cuts its value into known words, references and punctuation, in English order.
//! 2. [`reader`] picks the rules for its kind of statement.
//! 3. [`status_word`] finds the word that gives a status. [`stated_status`] reads the rest of that
//!    value, and [`status_section`] decides which paragraph of a section gives the status.
//! 4. [`clause`] reads relations, such as "supersedes ADR-4", and [`retired_part`] a remark that
//!    retires a part and names no record. [`rest_stands`] reads words that limit a "Superseded",
//!    and [`history_note`] a note that calls the whole record history.
//! 5. [`governing`] picks one status where the record states several.
//!
//! To add a rule, write one function with the sentence that it exists for above it, and add that
//! sentence to the table at the end of the file. In those tables the record itself is ADR-7.

mod clause;
#[cfg(test)]
mod examples;
mod governing;
mod history_note;
mod reader;
pub(crate) mod reference;
mod rest_stands;
mod retired_part;
mod stated_status;
mod status_section;
pub(crate) mod status_word;
pub(crate) mod tokens;

pub(crate) use reference::Reference;

use crate::Date;
use crate::header::Header;
use crate::id::Id;
use crate::vocabulary::{Term, Verb, Vocabulary};
use reader::Reader;
use reference::Definitions;
use std::ops::Range;
use tokens::Steps;

/// All that one header declares.
#[derive(Clone, Debug, Default)]
pub(crate) struct Declarations {
    pub(crate) statuses: Vec<StatedStatus>,
    pub(crate) claims: Vec<Claim>,
    /// The index of the governing status.
    governing: Option<usize>,
}

impl Declarations {
    /// Reads the header of the record `own`, whose file holds `source`.
    pub(crate) fn read(
        header: &Header,
        source: &str,
        own: &Id,
        vocabulary: &Vocabulary,
        definitions: Definitions,
        steps: &Steps,
    ) -> Self {
        let mut reader = Reader::new(source, own);
        for statement in &header.statements {
            if reader.wants(statement, steps) {
                let text = &statement.text;
                let mut tokens = tokens::tokenize(text, vocabulary, definitions, steps);
                tokens::small_words::demote(&mut tokens, text, statement.language);
                tokens::direction::correct(&mut tokens, text, own);
                tokens::other_projects::mark(
                    &mut tokens,
                    text,
                    statement.field,
                    statement.language,
                );
                reader.read(statement, &tokens);
            }
        }
        let mut found = reader.found;
        found.governing = governing::find(&found.statuses, &found.claims);
        governing::let_scope_win(&mut found);
        found.drop_predictions_unless_proposed();
        // A log holds these for every record, so spare room adds up.
        found.statuses.shrink_to_fit();
        found.claims.shrink_to_fit();
        found
    }

    /// The statement that gives the declared status.
    pub(crate) fn governing(&self) -> Option<&StatedStatus> {
        self.statuses.get(self.governing?)
    }

    /// The governing status, without the other statuses and without any claim.
    pub(crate) fn status_alone(&self) -> Self {
        let Some(governing) = self.governing() else {
            return Self::default();
        };
        Self {
            statuses: vec![governing.clone()],
            claims: Vec::new(),
            governing: Some(0),
        }
    }

    /// "Proposed. Will supersede ADR-4" says what accepting the record would do.
    /// "Accepted. Will supersede ADR-4" is only a plan.
    fn drop_predictions_unless_proposed(&mut self) {
        let term = self.governing().and_then(|stated| stated.term);
        if term != Some(Term::Proposed) {
            self.claims.retain(|claim| claim.form != Form::Tentative);
        }
    }
}

/// One statement of a status.
#[derive(Clone, Debug)]
pub(crate) struct StatedStatus {
    /// Absent if the value holds no word that we know.
    pub(crate) term: Option<Term>,
    /// It says that only a part of the record no longer holds.
    pub(crate) partly: bool,
    pub(crate) origin: Origin,
    /// The value in the file.
    pub(crate) span: Range<usize>,
    /// The value without its label, as a quotation, if no status word was read from it.
    pub(crate) unread: Option<Box<str>>,
    pub(crate) date: Option<Date>,
    pub(crate) line: usize,
    pub(crate) quote: Box<str>,
}

impl StatedStatus {
    pub(crate) fn is_banner(&self) -> bool {
        self.origin == Origin::Banner
    }
}

/// One statement of a relation to other records.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub(crate) verb: Verb,
    pub(crate) mentions: Box<[Mention]>,
    pub(crate) form: Form,
    pub(crate) origin: Origin,
    /// The statement that holds it, in the file.
    pub(crate) span: Range<usize>,
    pub(crate) line: usize,
    pub(crate) quote: Box<str>,
}

impl Claim {
    pub(crate) fn is_field(&self) -> bool {
        self.origin == Origin::Field
    }
}

/// A record that a claim names.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub(crate) reference: Reference,
    /// Words after the reference. They are prose unless they are the target's title.
    pub(crate) beside: Option<Box<str>>,
    /// All that stands in brackets right after it, if nothing else follows:
    /// `ADR-4 (the retry rule)`.
    pub(crate) bracketed: Option<Box<str>>,
}

/// The kind of place where a status or a relation is stated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// All of a labelled field's value, or the paragraph of a Status section that gives the status.
    Field,
    /// A clause inside a longer value.
    Clause,
    /// A quote, an admonition or a line at the top.
    Banner,
}

/// How a claim is worded, which decides how far it is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// It follows the record's own word that it is superseded.
    OwnWord,
    /// It follows the record's own word that it is partly superseded.
    OwnPartialWord,
    /// References, and whatever stands beside each. `marked` if it says "in part" outright.
    List { marked: bool },
    /// Other words come before the references.
    Prose { marked: bool },
    /// "Will supersede", in a proposed record.
    Tentative,
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_prediction_counts_only_in_a_proposed_record() {
        super::examples::declare(&[
            (
                "Status: Proposed. Will supersede ADR-4",
                "proposed | Supersedes ADR-4 (tentative)",
            ),
            ("Status: Accepted. Will supersede ADR-4", "accepted"),
        ]);
    }
}
