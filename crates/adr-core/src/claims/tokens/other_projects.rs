//! Finds a project's name of one plain word, as in "Supersedes infra ADR-6".
//!
//! A name with a hyphen is known anywhere, and [`super::neighbours`] finds it. A plain word is a
//! name only where nothing else could stand: alone between a verb and its reference.

use super::neighbours::with_project;
use super::{Token, TokenKind};
use crate::header::Field;
use crate::vocabulary::{self, Language, Term};

/// Words that describe a record of this log: "Supersedes old ADR-4".
#[rustfmt::skip]
const DESCRIPTIONS: [&str; 22] = [
    "old", "older", "new", "newer", "earlier", "previous", "prior", "former", "original", "legacy",
    "local", "record", "records", "decision", "decisions", "document", "some", "most", "half",
    "much", "part", "future",
];

/// The endings of adverbs and participles: "Supersedes mainly ADR-4".
const DESCRIBING_ENDINGS: [&str; 2] = ["ly", "ed"];

/// Joins each project's name to its reference. The value is that of `field`.
pub(in crate::claims) fn mark(tokens: &mut Vec<Token>, text: &str, field: Field, label: Language) {
    // Only in English do we know the words that are no names.
    let mut follows_verb = matches!(field, Field::Relation { .. }) && label == Language::English;
    // This drops each token that has become a part of the one before it.
    tokens.dedup_by(|token, last| {
        let is_name = follows_verb && is_project(last, token, text);
        follows_verb = match last.kind {
            TokenKind::Term(Term::By, _) => follows_verb,
            TokenKind::Term(term, language) => term.is_verb() && language == Language::English,
            _ => false,
        };
        if is_name {
            *last = with_project(last, token.clone(), text);
        }
        is_name
    });
}

fn is_project(word: &Token, next: &Token, text: &str) -> bool {
    let Some(reference) = next.reference() else {
        return false;
    };
    // A link says for itself where it points.
    if !matches!(word.kind, TokenKind::Word) || reference.target.is_some() || reference.foreign {
        return false;
    }
    if text.get(word.range.end..next.range.start) != Some(" ") {
        return false;
    }
    let name = text[word.range.clone()].to_lowercase();
    name.bytes().all(|byte| byte.is_ascii_lowercase())
        && !vocabulary::is_stop_word(&name)
        && !DESCRIPTIONS.contains(&name.as_str())
        && !DESCRIBING_ENDINGS
            .iter()
            .any(|ending| name.ends_with(ending))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_lone_word_before_a_reference_names_a_project() {
        crate::claims::examples::declare(&[
            ("Supersedes: infra ADR-6", "Supersedes infra ADR-6"),
            (
                "Status: Superseded by infra ADR-6",
                "superseded | SupersededBy infra ADR-6 (own word)",
            ),
            ("> Supersedes old ADR-4", "Supersedes ADR-4 (prose)"),
            ("> Supersedes mainly ADR-4", "Supersedes ADR-4 (prose)"),
            ("> Supersedes the rota of ADR-4", "Supersedes ADR-4 (prose)"),
        ]);
    }
}
