//! What an edit adds to a header, in the forms that different headers need.

use super::document::Document;
use super::habits::Setting;
use super::reference;
use super::spelling::Spelling;
use crate::header::Field;
use crate::vocabulary::Verb;
use crate::vocabulary::{Language, Term, writing};
use crate::{Record, text};

pub(super) struct Addition<'a> {
    /// The meaning of the fields that could take the value as one more item, whatever their label.
    pub(super) field: Option<Field>,
    /// In front matter.
    pub(super) key: String,
    pub(super) plain: String,
    /// On a line or in a table.
    pub(super) label: String,
    pub(super) linked: String,
    /// In a Status section.
    pub(super) sentence: String,
    /// The record that it names.
    other: Option<Record<'a>>,
    /// What follows the reference.
    scope: String,
}

impl<'a> Addition<'a> {
    pub(super) fn relation(
        document: &Document,
        term: Term,
        other: Record<'a>,
        scope: Option<&str>,
    ) -> Self {
        match scope {
            Some(scope) => Self::partial(document, term, other, scope),
            None => Self::whole(document, term, other),
        }
    }

    fn whole(document: &Document, term: Term, other: Record<'a>) -> Self {
        let language = document.language();
        let mut addition = Self::link(document, writing::label(term, language), other);
        addition.key = key(writing::label(term, Language::English));
        let named = reference::in_sentence(document, other);
        addition.sentence = writing::sentence(term, language, &named);
        let Some(verb) = Verb::of(term) else {
            return addition;
        };
        addition.field = Some(Field::Relation {
            verb,
            scoped: false,
        });
        if let Some(label) = document
            .habits()
            .relation_label(verb, language, Setting::Prose)
        {
            addition.label = label.into();
        }
        if let Some(key) = document
            .habits()
            .relation_label(verb, language, Setting::Data)
        {
            addition.key = key.into();
        }
        addition
    }

    /// It is written in English, the one language for which we have such labels.
    fn partial(document: &Document, term: Term, other: Record<'a>, scope: &str) -> Self {
        let whole = writing::label(term, Language::English);
        let label = match whole.strip_suffix(" by") {
            Some(verb) => format!("{verb} in part by"),
            None => format!("{whole} in part"),
        };
        let mut addition = Self::link(document, &label, other);
        addition.field = Verb::of(term).map(|verb| Field::Relation { verb, scoped: true });
        addition.scope = format!(" ({})", text::one_line(scope));
        for value in [
            &mut addition.plain,
            &mut addition.linked,
            &mut addition.sentence,
        ] {
            value.push_str(&addition.scope);
        }
        addition
    }

    pub(super) fn link(document: &Document, label: &str, other: Record<'a>) -> Self {
        Self {
            plain: reference::in_data(document, other),
            sentence: format!(
                "{} {}",
                text::one_line(label),
                reference::in_sentence(document, other)
            ),
            other: Some(other),
            ..Self::note(label, &reference::in_field(document, other))
        }
    }

    pub(super) fn note(label: &str, value: &str) -> Self {
        let label = text::one_line(label);
        let value = text::one_line(value);
        Self {
            field: None,
            key: key(&label),
            plain: value.clone(),
            sentence: format!("{label}: {value}"),
            label,
            linked: value,
            other: None,
            scope: String::new(),
        }
    }

    pub(super) fn status(document: &Document, value: &str) -> Self {
        Self {
            key: "status".into(),
            plain: writing::cased_like("status", value),
            sentence: value.into(),
            ..Self::note(document.habits().status_label().unwrap_or("Status"), value)
        }
    }

    /// The value with its reference spelled in this way.
    pub(super) fn spelled(&self, spelling: Option<&Spelling>, from: Record) -> Option<String> {
        Some(spelling?.write(from, self.other?)? + &self.scope)
    }
}

/// A label as a key of front matter.
pub(super) fn key(label: &str) -> String {
    let label = label.to_lowercase();
    let words = label
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_")
}
