//! What words mean, without regard to case, accents, emphasis or emoji.

mod labels;
mod matcher;
mod terms;
mod verb;
pub(crate) mod writing;

pub(crate) use verb::Verb;

use crate::{Declared, Settings};
use matcher::Matcher;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Japanese,
    Chinese,
    Korean,
    German,
    Spanish,
    Portuguese,
    French,
}

/// The meaning of a phrase in a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Accepted,
    Proposed,
    Rejected,
    Deprecated,
    /// Deprecated, and what it replaced is back in force.
    Reverted,
    Archived,
    Superseded,
    Supersedes,
    Amends,
    AmendedBy,
    Extends,
    ExtendedBy,
    Relates,
    By,
    /// "By" as a particle after the reference.
    ByAfter,
    /// The particle after a verb's object.
    ObjectAfter,
    Partly,
    /// Opens a scope: "only", "except".
    Limit,
    Nothing,
    Not,
    /// A denial after the verb.
    NotAfter,
    /// Makes a clause a prediction or a condition.
    Maybe,
    /// Turns a clause to another record or another time.
    Relative,
    /// Introduces references that are only cited.
    See,
    This,
    Is,
    /// Adds nothing to a clause.
    Filler,
    /// Opens a banner: "Note", "Warning".
    Notice,
    And,
}

impl Term {
    pub(crate) fn of(status: Declared) -> Self {
        match status {
            Declared::Proposed => Self::Proposed,
            Declared::Accepted => Self::Accepted,
            Declared::Rejected => Self::Rejected,
            Declared::Deprecated => Self::Deprecated,
            Declared::Superseded => Self::Superseded,
            Declared::Unknown => Self::Archived,
        }
    }

    pub(crate) fn status(self) -> Option<Declared> {
        Some(match self {
            Self::Accepted => Declared::Accepted,
            Self::Proposed => Declared::Proposed,
            Self::Rejected => Declared::Rejected,
            Self::Deprecated | Self::Reverted => Declared::Deprecated,
            Self::Superseded => Declared::Superseded,
            Self::Archived => Declared::Unknown,
            _ => return None,
        })
    }

    /// Whether the word says that a decision no longer holds.
    pub(crate) fn ends(self) -> bool {
        matches!(self, Self::Superseded | Self::Deprecated | Self::Reverted)
    }

    pub(crate) fn is_verb(self) -> bool {
        use Term::*;
        self.ends()
            || matches!(
                self,
                Supersedes | Amends | AmendedBy | Extends | ExtendedBy | Relates
            )
    }
}

/// The meaning of a field's label or of a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Status,
    Date,
    OtherDate,
    Title,
    Identifier,
    Domain,
    Tags,
    Layer,
    Baseline,
    Iteration,
    Style,
    Parent,
    AppliesTo,
    Scope,
    TranslationOf,
    /// A section that belongs to the header.
    Metadata,
    RetirementNotice,
    Decision,
    Context,
    Alternatives,
    Consequences,
}

/// A phrase found at the start of a text.
#[derive(Clone, Copy)]
pub(crate) struct Found<T> {
    pub(crate) meaning: T,
    pub(crate) language: Language,
    pub(crate) length: usize,
}

static TERMS: LazyLock<Matcher<Term>> = LazyLock::new(|| Matcher::new(terms::TERMS));
static LABELS: LazyLock<Matcher<Label>> = LazyLock::new(|| Matcher::new(labels::LABELS));

/// The built-in words, and those that the settings add.
#[derive(Default)]
pub(crate) struct Vocabulary {
    added: Vec<(String, Term)>,
}

impl Vocabulary {
    pub(crate) fn new(settings: &Settings) -> Self {
        let added = settings.status_words.iter().flat_map(|(status, words)| {
            let term = Term::of(*status);
            words
                .iter()
                .map(move |word| (word.trim().to_lowercase(), term))
        });
        Self {
            added: added.filter(|(word, _)| !word.is_empty()).collect(),
        }
    }

    /// The longest phrase that opens `text`. An added word wins a tie, so that a team can redefine one.
    pub(crate) fn term(&self, text: &str) -> Option<Found<Term>> {
        let added = self.added.iter().filter_map(|(phrase, meaning)| {
            Some(Found {
                meaning: *meaning,
                language: Language::English,
                length: matcher::opens(text, phrase)?,
            })
        });
        TERMS
            .longest(text)
            .into_iter()
            .chain(added)
            .max_by_key(|found| found.length)
    }
}

/// What a whole label or heading means. Numbering before it and a translation after it are passed over.
pub(crate) fn label(text: &str) -> Option<Found<Label>> {
    let text = text.trim_start_matches(|c: char| !c.is_alphabetic());
    let found = LABELS.longest(text)?;
    let rest = text[found.length..]
        .trim_start_matches(|c: char| !c.is_alphanumeric() && !"(（{/".contains(c));
    let translated = rest
        .strip_prefix('/')
        .and_then(label)
        .is_some_and(|other| other.meaning == found.meaning);
    (rest.is_empty() || rest.starts_with(['(', '（', '{']) || translated).then_some(found)
}

/// The label that a heading starts with, as in "Decision: queue the orders".
pub(crate) fn opening_label(text: &str) -> Option<Label> {
    let text = text.trim_start_matches(|c: char| !c.is_alphabetic());
    let found = LABELS.longest(text)?;
    let rest =
        text[found.length..].trim_start_matches(|c: char| c.is_ascii_digit() || " *_".contains(c));
    (!rest.starts_with(char::is_alphabetic) || rest.starts_with("and ")).then_some(found.meaning)
}

/// Every built-in status word, for suggestions.
pub(crate) fn status_words() -> impl Iterator<Item = &'static str> {
    let rows = terms::TERMS.iter().filter(|row| {
        row.0
            .status()
            .is_some_and(|status| status != Declared::Unknown)
    });
    rows.flat_map(|row| row.2.split(','))
}
