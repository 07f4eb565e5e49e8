//! The words that edits write. Each must be one that `terms.rs` or `labels.rs` reads; a language without a row for
//! a meaning is written in English.

use super::Language::{self, *};
use super::Term::{self, *};

/// The word alone, and a sentence with `{}` for the reference where the two are not simply joined.
#[rustfmt::skip]
const WORDS: &[(Term, Language, &str, &str)] = &[
    (Proposed, English, "Proposed", ""), (Accepted, English, "Accepted", ""), (Rejected, English, "Rejected", ""),
    (Deprecated, English, "Deprecated", ""), (Superseded, English, "Superseded", "Superseded by {}"),
    (Supersedes, English, "Supersedes", ""), (Amends, English, "Amends", ""), (AmendedBy, English, "Amended by", ""),

    (Proposed, Japanese, "提案中", ""), (Accepted, Japanese, "承認済み", ""), (Rejected, Japanese, "却下", ""),
    (Deprecated, Japanese, "廃止", ""), (Superseded, Japanese, "置換済み", "{} により置換済み"),
    (Supersedes, Japanese, "置換対象", "{} を置き換える"), (Amends, Japanese, "改訂対象", ""), (AmendedBy, Japanese, "改訂", ""),

    (Proposed, Chinese, "提议中", ""), (Accepted, Chinese, "已接受", ""), (Rejected, Chinese, "已拒绝", ""),
    (Deprecated, Chinese, "已废弃", ""), (Superseded, Chinese, "已被取代", "已被 {} 取代"),
    (Supersedes, Chinese, "取代", ""), (Amends, Chinese, "修订", ""), (AmendedBy, Chinese, "被修订", ""),

    (Proposed, Korean, "제안됨", ""), (Accepted, Korean, "채택됨", ""), (Rejected, Korean, "거부됨", ""),
    (Deprecated, Korean, "폐기됨", ""), (Superseded, Korean, "대체됨", "{} 에 의해 대체됨"),
    (Supersedes, Korean, "대체함", ""), (Amends, Korean, "개정", ""), (AmendedBy, Korean, "개정됨", ""),

    (Proposed, German, "Vorgeschlagen", ""), (Accepted, German, "Akzeptiert", ""), (Rejected, German, "Abgelehnt", ""),
    (Deprecated, German, "Veraltet", ""), (Superseded, German, "Abgelöst", "Abgelöst durch {}"),
    (Supersedes, German, "Ersetzt", ""), (Amends, German, "Ändert", ""), (AmendedBy, German, "Geändert durch", ""),

    (Proposed, Spanish, "Propuesto", ""), (Accepted, Spanish, "Aceptado", ""), (Rejected, Spanish, "Rechazado", ""),
    (Deprecated, Spanish, "Obsoleto", ""), (Superseded, Spanish, "Reemplazado", "Reemplazado por {}"),
    (Supersedes, Spanish, "Reemplaza a", ""), (Amends, Spanish, "Modifica", ""), (AmendedBy, Spanish, "Modificado por", ""),

    (Proposed, Portuguese, "Proposto", ""), (Accepted, Portuguese, "Aceita", ""), (Rejected, Portuguese, "Rejeitada", ""),
    (Deprecated, Portuguese, "Descontinuada", ""), (Superseded, Portuguese, "Substituída", "Substituída pela {}"),
    (Supersedes, Portuguese, "Substitui", ""), (Amends, Portuguese, "Altera", ""), (AmendedBy, Portuguese, "Alterada por", ""),

    (Proposed, French, "Proposé", ""), (Accepted, French, "Accepté", ""), (Rejected, French, "Rejeté", ""),
    (Deprecated, French, "Déprécié", ""), (Superseded, French, "Remplacée", "Remplacé par {}"),
    (Supersedes, French, "Remplace", ""), (Amends, French, "Modifie", ""), (AmendedBy, French, "Modifié par", ""),
];

fn row(term: Term, language: Language) -> (&'static str, &'static str) {
    let find = |language| WORDS.iter().find(|row| row.0 == term && row.1 == language);
    find(language)
        .or_else(|| find(English))
        .map_or(("", ""), |row| (row.2, row.3))
}

pub(crate) fn word(term: Term, language: Language) -> &'static str {
    row(term, language).0
}

/// The label of a relation's field.
pub(crate) fn label(term: Term, language: Language) -> &'static str {
    let (word, sentence) = row(term, language);
    sentence.strip_suffix(" {}").unwrap_or(word)
}

/// A relation as a sentence.
pub(crate) fn sentence(term: Term, language: Language, reference: &str) -> String {
    match row(term, language) {
        (word, "") => format!("{word} {reference}"),
        (_, sentence) => sentence.replace("{}", reference),
    }
}

/// That a record is superseded, with the log's `own` word for it where the grammar allows: `Replaced by ADR-9`.
pub(crate) fn superseded_by(own: &str, language: Language, reference: &str) -> String {
    let usual = sentence(Superseded, language, reference);
    match usual.strip_prefix(word(Superseded, language)) {
        Some(rest) if !own.contains(' ') => format!("{own}{rest}"),
        _ => usual,
    }
}

/// A status word, from us or from another record, in the letter case of the `old` word that it replaces.
pub(crate) fn word_like(old: &str, word: &str) -> String {
    if !old.contains(|c: char| c.is_lowercase() || c.is_uppercase()) {
        return word.into();
    }
    if old.starts_with(char::is_lowercase) {
        return word.to_lowercase();
    }
    // A short word in capitals, such as `WIP`, is an abbreviation.
    if old.len() > 3 && !old.contains(char::is_lowercase) {
        return word.to_uppercase();
    }
    let word = if word.len() > 3 && !word.contains(char::is_lowercase) {
        word.to_lowercase()
    } else {
        word.into()
    };
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// `words` in the letter case of `model`. Only the first word changes, since a reference may follow.
pub(crate) fn cased_like(model: &str, words: &str) -> String {
    let (first, rest) = words.split_at(words.find(' ').unwrap_or(words.len()));
    let is_word = first.chars().all(char::is_alphabetic);
    if is_word && model.starts_with(char::is_lowercase) {
        first.to_lowercase() + rest
    } else if is_word && model.len() > 3 && model.chars().all(char::is_uppercase) {
        first.to_uppercase() + rest
    } else {
        words.into()
    }
}
