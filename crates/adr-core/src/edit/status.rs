//! Ways to set a record's status, in every copy of the field.

use super::document::{Document, Word, bare_value};
use super::fields::{self, Entry};
use super::{reference, splice};
use crate::claims::Verb;
use crate::header::{Field, Shape, Statement};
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

pub(super) fn set(document: &Document, status: Declared, successor: Option<Record>) -> Vec<String> {
    let statements = document.status_statements();
    if statements.is_empty() {
        let word = writing::word(Term::of(status), Language::English);
        let link = successor.map(|successor| reference::link(document.record, successor, None));
        let value = link.map_or(word.into(), |link| writing::sentence(Term::Superseded, Language::English, &link));
        return fields::add(document, &Entry::status(&value));
    }
    let rewrite = |way| {
        let changes = statements.iter().flat_map(|statement| change(document, statement, status, successor, way));
        splice(document.text, changes)
    };
    // Only English has a form with "was", and that would leave a leading date to the new word.
    let needs_old_word = |statement: &&Statement| {
        document.word(statement).is_some_and(|word| {
            (word.follows_date || word.language != Language::English) && has_remark(statement, &word, status)
        })
    };
    let ways =
        if statements.iter().any(needs_old_word) { [Way::Precede, Way::Replace] } else { [Way::Replace, Way::Precede] };
    ways.map(rewrite).into()
}

/// In `Accepted in May`, the rest tells of the old status and must not seem to tell of its end.
fn has_remark(statement: &Statement, word: &Word, new: Declared) -> bool {
    matches!(new, Declared::Superseded | Declared::Deprecated)
        && word.term.status() != Some(new)
        && (word.follows_date || !(word.is_alone || word.leads_on))
        && !is_data(statement)
}

fn is_data(statement: &Statement) -> bool {
    matches!(statement.shape, Shape::FrontMatter | Shape::Attribute)
}

pub(super) fn supersede(document: &Document, successor: Record) -> Vec<String> {
    let field = Field::Relation { verb: Verb::SupersededBy, scoped: false };
    let has_field = document.header.statements.iter().any(|statement| statement.field == field);
    let statements = document.status_statements();
    let in_front_matter =
        statements.first().map_or(document.header.front_matter_end > 0, |s| s.shape == Shape::FrontMatter);
    let inline = set(document, Declared::Superseded, Some(successor));
    // Other tools check a status in front matter against a list of words, so the successor gets a key.
    let apart = set(document, Declared::Superseded, None).into_iter().flat_map(|text| {
        let add = |marked: Document| fields::add(&marked, &Entry::relation(&marked, Term::Superseded, successor, None));
        Document::read(document.record, &text).map(add).unwrap_or_default()
    });
    if has_field || in_front_matter || document.status() == Some(Declared::Superseded) {
        apart.chain(inline).collect()
    } else {
        inline.into_iter().chain(apart).collect()
    }
}

fn change(
    document: &Document,
    statement: &Statement,
    status: Declared,
    successor: Option<Record>,
    way: Way,
) -> Vec<(Range<usize>, String)> {
    let (word, value) = (document.word(statement), bare_value(statement));
    let language = word.as_ref().map_or(statement.language, |word| word.language);

    let new = match successor {
        Some(successor) => {
            writing::sentence(Term::Superseded, language, &fields::reference_in(document, statement, successor))
        }
        None => writing::word(Term::of(status), language).into(),
    };
    let old =
        word.as_ref().map_or(if is_data(statement) { "status" } else { "" }, |word| &document.text[word.range.clone()]);
    let opening = document.text[value.clone()].split_whitespace().next().filter(|_| way == Way::Precede);
    let new = writing::cased_like(opening.unwrap_or(old), &new);
    let is_label = || {
        let tokens = document.tokens(statement);
        tokens.len() <= 3 && tokens.iter().all(|token| token.reference().is_none()) && !statement.text.contains('\n')
    };
    match word {
        Some(word) if way == Way::Replace && successor.is_none() && word.term.status() == Some(status) => Vec::new(),
        Some(word) if way == Way::Replace => {
            let keeps_old = language == Language::English && has_remark(statement, &word, status);
            let new = if keeps_old { format!("{new}; was {old}") } else { new };
            emoji(document, statement.value.start..word.range.start, status)
                .into_iter()
                .chain([(word.range, new)])
                .collect()
        }
        None if value.is_empty() && !document.text[..value.start].ends_with([' ', '"', '\'', '：']) => {
            vec![(value, format!(" {new}"))]
        }
        None if value.is_empty() || (way == Way::Replace && is_label()) => vec![(value, new)],
        _ => {
            let marks = document.text[statement.value.start..value.start].trim_end_matches('*');
            let start = statement.value.start + marks.len();
            vec![(start..start, format!("{new}. "))]
        }
    }
}

fn emoji(document: &Document, before_word: Range<usize>, status: Declared) -> Option<(Range<usize>, String)> {
    let text = &document.text[before_word.clone()];
    let (at, old) = text.char_indices().find(|(_, c)| EMOJI.iter().any(|(_, known)| known.contains(*c)))?;
    let new = EMOJI.iter().find(|(known, _)| *known == status)?.1.chars().next()?;
    let end = text.len() - text[at + old.len_utf8()..].trim_start_matches('\u{fe0f}').len();
    Some((before_word.start + at..before_word.start + end, new.into()))
}
