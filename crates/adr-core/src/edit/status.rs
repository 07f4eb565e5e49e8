//! Ways to set a record's status, in every copy of the field.

use super::change::{Change, Splice};
use super::document::{Document, PlacedWord, bare_value};
use super::entry::Entry;
use super::{fields, reference};
use crate::header::{Field, Shape, Statement};
use crate::vocabulary::Verb;
use crate::vocabulary::{Language, Term, writing};
use crate::{Declared, Record};
use std::ops::Range;

const EMOJI: [(Declared, &str); 5] = [
    (Declared::Accepted, "✅🟢✔"),
    (Declared::Proposed, "🟡📝🤔"),
    (Declared::Superseded, "🔄⌛⚫"),
    (Declared::Deprecated, "⛔"),
    (Declared::Rejected, "❌🔴"),
];

#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// The new word takes the place of the old.
    Replace,
    /// The new word goes first, and all that was said stays after it.
    Precede,
}

pub(super) fn set(document: &Document, status: Declared, successor: Option<Record>) -> Vec<Change> {
    let statements = document.status_statements();
    if statements.is_empty() {
        let language = document.language();
        let mut value = writing::word_like(
            "Status",
            &document.habits().word(Term::of(status), language),
        );
        if let Some(successor) = successor {
            value =
                writing::superseded_by(&value, language, &reference::in_field(document, successor));
        }
        return fields::add(document, &Entry::status(document, &value));
    }
    let ways = if statements
        .iter()
        .any(|statement| needs_old_word(document, statement, status))
    {
        [Way::Precede, Way::Replace]
    } else {
        [Way::Replace, Way::Precede]
    };
    let changes = ways.map(|way| {
        statements
            .iter()
            .flat_map(|statement| change(document, statement, status, successor, way))
            .collect()
    });
    changes.into()
}

/// Only English has a form with "was", and that would leave a leading date to the new word.
fn needs_old_word(document: &Document, statement: &Statement, new: Declared) -> bool {
    let Some(word) = document.word(statement) else {
        return false;
    };
    (word.follows_date || word.language != Language::English) && has_remark(statement, &word, new)
}

/// In `Accepted in May`, the rest tells of the old status and must not seem to tell of its end.
fn has_remark(statement: &Statement, word: &PlacedWord, new: Declared) -> bool {
    matches!(new, Declared::Superseded | Declared::Deprecated)
        && word.term.status() != Some(new)
        && (word.follows_date || !(word.is_alone || word.leads_on))
        && !is_data(statement)
}

fn is_data(statement: &Statement) -> bool {
    matches!(statement.shape, Shape::FrontMatter | Shape::Attribute)
}

pub(super) fn supersede(document: &Document, successor: Record) -> Vec<Change> {
    let field = Field::Relation {
        verb: Verb::SupersededBy,
        scoped: false,
    };
    let has_field = document
        .header
        .statements
        .iter()
        .any(|statement| statement.field == field);
    let statements = document.status_statements();
    let in_front_matter = statements
        .first()
        .map_or(document.header.front_matter_end > 0, |s| {
            s.shape == Shape::FrontMatter
        });
    let inline = set(document, Declared::Superseded, Some(successor));
    // Other tools check a status in front matter against a list of words, so the successor gets a key.
    let additions = fields::add(
        document,
        &Entry::relation(document, Term::Superseded, successor, None),
    );
    let mut apart = Vec::new();
    for marking in set(document, Declared::Superseded, None) {
        for addition in &additions {
            apart.push([&marking[..], addition].concat());
        }
    }
    if has_field || in_front_matter || document.status() == Some(Declared::Superseded) {
        [apart, inline].concat()
    } else {
        [inline, apart].concat()
    }
}

fn change(
    document: &Document,
    statement: &Statement,
    status: Declared,
    successor: Option<Record>,
    way: Way,
) -> Change {
    let text = document.text;
    let word = document.word(statement);
    let value = bare_value(statement);
    let language = word
        .as_ref()
        .map_or(statement.language, |word| word.language);
    let old = match &word {
        Some(word) => &text[word.range.clone()],
        None if is_data(statement) => "status",
        None => "Status",
    };
    let model = match way {
        Way::Precede => text[value.clone()].split_whitespace().next().unwrap_or(old),
        Way::Replace => old,
    };
    let new = match successor {
        Some(successor) => writing::cased_like(
            model,
            &superseded_by(document, statement, language, successor),
        ),
        None => writing::word_like(model, &document.habits().word(Term::of(status), language)),
    };
    match word {
        Some(word)
            if way == Way::Replace && successor.is_none() && word.term.status() == Some(status) =>
        {
            Vec::new()
        }
        Some(word) if way == Way::Replace => {
            let keeps_old = language == Language::English && has_remark(statement, &word, status);
            let text = if keeps_old {
                format!("{new}; was {old}")
            } else {
                new
            };
            let emoji = emoji(document, statement.value.start..word.range.start, status);
            emoji
                .into_iter()
                .chain([Splice {
                    range: word.range,
                    text,
                }])
                .collect()
        }
        None if value.is_empty() && !text[..value.start].ends_with([' ', '"', '\'', '：']) => {
            vec![Splice {
                range: value,
                text: format!(" {new}"),
            }]
        }
        None if value.is_empty() || (way == Way::Replace && is_a_name(document, statement)) => {
            vec![Splice {
                range: value,
                text: new,
            }]
        }
        _ => {
            let marks = text[statement.value.start..value.start].trim_end_matches('*');
            vec![document.insertion(statement.value.start + marks.len(), &format!("{new}. "))]
        }
    }
}

fn superseded_by(
    document: &Document,
    statement: &Statement,
    language: Language,
    successor: Record,
) -> String {
    let reference = match statement.shape {
        Shape::FrontMatter | Shape::Attribute => reference::in_data(document, successor),
        Shape::Paragraph => reference::in_sentence(document, successor),
        Shape::Line | Shape::Row | Shape::Column => reference::in_field(document, successor),
    };
    let word = writing::word_like(
        "Status",
        &document.habits().word(Term::Superseded, language),
    );
    // The log's word may be of another language than this record's sentence.
    let is_alike = document
        .vocabulary
        .term(&word)
        .is_some_and(|found| found.language == language);
    if is_alike {
        writing::superseded_by(&word, language, &reference)
    } else {
        writing::sentence(Term::Superseded, language, &reference)
    }
}

/// `On hold` is the name of a status that we do not know. A longer value says something that must stay.
fn is_a_name(document: &Document, statement: &Statement) -> bool {
    let tokens = document.tokens(statement);
    tokens.len() <= 3
        && tokens.iter().all(|token| token.reference().is_none())
        && !statement.text.contains('\n')
}

fn emoji(document: &Document, before_word: Range<usize>, status: Declared) -> Option<Splice> {
    let text = &document.text[before_word.clone()];
    let (at, old) = text
        .char_indices()
        .find(|(_, c)| EMOJI.iter().any(|(_, known)| known.contains(*c)))?;
    let new = EMOJI
        .iter()
        .find(|(known, _)| *known == status)?
        .1
        .chars()
        .next()?;
    let end = text.len()
        - text[at + old.len_utf8()..]
            .trim_start_matches('\u{fe0f}')
            .len();
    Some(Splice {
        range: before_word.start + at..before_word.start + end,
        text: new.into(),
    })
}
