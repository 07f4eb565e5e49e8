//! The words that edits write, in a record's language and letter case.

use super::{Language, Term};

/// A word in capitals that has no more letters than this, such as `WIP`, is an abbreviation.
const LONGEST_ABBREVIATION: usize = 3;

/// How a language writes one term.
struct Wording {
    word: &'static str,
    /// With `{}` for the reference. Empty where the reference simply follows the word.
    sentence: &'static str,
}

fn wording(term: Term, language: Language) -> Wording {
    let written = &language.words().written;
    let word = match term {
        Term::Proposed => written.proposed,
        Term::Accepted => written.accepted,
        Term::Rejected => written.rejected,
        Term::Deprecated => written.deprecated,
        Term::Superseded => written.superseded,
        Term::Supersedes => written.supersedes,
        Term::Amends => written.amends,
        Term::AmendedBy => written.amended_by,
        _ => "",
    };
    if word.is_empty() && language != Language::English {
        return wording(term, Language::English);
    }
    let sentence = match term {
        Term::Superseded => written.superseded_sentence,
        Term::Supersedes => written.supersedes_sentence,
        _ => "",
    };
    Wording { word, sentence }
}

/// The word alone: "Superseded". It is empty for a term that no edit writes.
pub(crate) fn word(term: Term, language: Language) -> &'static str {
    wording(term, language).word
}

/// The label of a relation's field: "Superseded by".
pub(crate) fn label(term: Term, language: Language) -> &'static str {
    let Wording { word, sentence } = wording(term, language);
    sentence.strip_suffix(" {}").unwrap_or(word)
}

/// A relation as a sentence: "Superseded by ADR-9".
pub(crate) fn sentence(term: Term, language: Language, reference: &str) -> String {
    let Wording { word, sentence } = wording(term, language);
    if sentence.is_empty() {
        return format!("{word} {reference}");
    }
    sentence.replace("{}", reference)
}

/// That a record is superseded, with the log's `own` word for it where the grammar allows:
/// "Replaced by ADR-9".
pub(crate) fn superseded_by(own: &str, language: Language, reference: &str) -> String {
    let usual = sentence(Term::Superseded, language, reference);
    // A phrase such as "Ersetzt durch" may have its "by" already.
    if own.contains(' ') {
        return usual;
    }
    match usual.strip_prefix(word(Term::Superseded, language)) {
        Some(rest) => format!("{own}{rest}"),
        None => usual,
    }
}

/// A status word, from us or from another record, in the letter case of the `old` word that it
/// replaces.
pub(crate) fn word_like(old: &str, word: &str) -> String {
    let has_case = old.contains(|c: char| c.is_lowercase() || c.is_uppercase());
    if !has_case {
        return word.into();
    }
    if old.starts_with(char::is_lowercase) {
        return word.to_lowercase();
    }
    if is_in_capitals(old) {
        return word.to_uppercase();
    }
    if is_in_capitals(word) {
        return capitalised(&word.to_lowercase());
    }
    capitalised(word)
}

/// `words` in the letter case of `model`. Only the first word changes, since a reference may follow.
pub(crate) fn cased_like(model: &str, words: &str) -> String {
    let (first, rest) = words.split_at(words.find(' ').unwrap_or(words.len()));
    // "ADR-9 により置換済み" opens with its reference.
    if !first.chars().all(char::is_alphabetic) {
        return words.into();
    }
    if model.starts_with(char::is_lowercase) {
        return first.to_lowercase() + rest;
    }
    if model.chars().count() > LONGEST_ABBREVIATION && model.chars().all(char::is_uppercase) {
        return first.to_uppercase() + rest;
    }
    words.into()
}

fn is_in_capitals(word: &str) -> bool {
    word.chars().count() > LONGEST_ABBREVIATION && !word.contains(char::is_lowercase)
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
