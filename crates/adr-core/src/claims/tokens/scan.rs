//! Reads the one token that opens a text.

use super::{TokenKind, is_other_series};
use crate::claims::reference::{self, Definitions};
use crate::text::is_cjk;
use crate::vocabulary::{Found, Term, Vocabulary};
use crate::{Date, id};

/// How far the end of a tag or of struck-out text is searched for. That is a few lines, and the
/// limit keeps the work on marks that never close linear.
const LONGEST_MARKUP: usize = 512;

/// How many closing marks may stand between a full stop and its space. `.")**` has four.
const MOST_CLOSING_MARKS: usize = 8;

const ARROWS: [&str; 6] = ["-->", "->", "=>", "→", "⇒", "➡"];

/// Their dots end no sentence.
const ABBREVIATIONS: [&str; 4] = ["e.g.", "i.e.", "vs.", "etc."];

/// HTML that only styles its text. Anything else in angle brackets may be a placeholder.
const STYLE_TAGS: [&str; 12] = [
    "br", "b", "i", "em", "strong", "span", "p", "font", "a", "code", "sup", "mark",
];

/// The start of a text, as a token or as something to pass over.
pub(super) struct Piece {
    pub(super) kind: Option<TokenKind>,
    pub(super) length: usize,
}

impl Piece {
    fn token(kind: TokenKind, length: usize) -> Self {
        let kind = Some(kind);
        Self { kind, length }
    }

    fn passed_over(length: usize) -> Self {
        Self { kind: None, length }
    }
}

/// The piece that opens `text`, unless that is empty.
pub(super) fn next(text: &str, vocabulary: &Vocabulary, definitions: Definitions) -> Option<Piece> {
    let first = text.chars().next()?;
    if (first.is_ascii_alphanumeric() || "[`<./".contains(first))
        && let Some(piece) = reference_or_date(text, definitions)
    {
        return Some(piece);
    }
    if !first.is_alphanumeric() {
        return Some(mark(text, first));
    }
    // The "e" of "e.g." is also a word of Portuguese.
    for abbreviation in ABBREVIATIONS {
        if text.starts_with(abbreviation) {
            return Some(Piece::token(TokenKind::Word, abbreviation.len()));
        }
    }
    if let Some(piece) = known_word(text, vocabulary) {
        return Some(piece);
    }
    Some(Piece::token(TokenKind::Word, word_length(text, first)))
}

/// "2025-03-01" is a date, and "2025-03-01-rota.md" a reference that starts with one.
fn reference_or_date(text: &str, definitions: Definitions) -> Option<Piece> {
    let date = Date::scan(text);
    if let Some((reference, length)) = reference::scan(text, definitions) {
        let beats_date = date
            .as_ref()
            .is_none_or(|date| length > date.length && !reference.bare);
        if beats_date {
            return Some(Piece::token(
                TokenKind::Reference(Box::new(reference)),
                length,
            ));
        }
    }
    let date = date?;
    Some(Piece::token(TokenKind::Date(date.date), date.length))
}

fn known_word(text: &str, vocabulary: &Vocabulary) -> Option<Piece> {
    let found = vocabulary.term(text)?;
    if let Some(length) = document_of_other_series(text, found) {
        return Some(Piece::token(TokenKind::Word, length));
    }
    if opens_compound(found.meaning, &text[found.length..]) {
        return None;
    }
    Some(Piece::token(
        TokenKind::Term(found.meaning, found.language),
        found.length,
    ))
}

/// "RFC" is a status, and "RFC-0002" a document of another series. Gives the length of the latter.
fn document_of_other_series(text: &str, found: Found<Term>) -> Option<usize> {
    let (word, rest) = text.split_at(found.length);
    if found.meaning != Term::Proposed || !is_other_series(word) {
        return None;
    }
    match id::digits(rest.strip_prefix('-')?) {
        0 => None,
        digits => Some(word.len() + "-".len() + digits),
    }
}

/// "no-code" and "by-pass" are words of their own. "superseded-in-part" is not.
fn opens_compound(term: Term, rest: &str) -> bool {
    if term.is_verb() || term.status().is_some() || term == Term::Partly {
        return false;
    }
    rest.strip_prefix(['-', '_'])
        .is_some_and(|next| next.starts_with(char::is_alphanumeric))
}

/// The length of a word that we do not know, such as "rye-flour" or "v1.2".
fn word_length(text: &str, first: char) -> usize {
    // These scripts have no spaces, so a known word may start at the very next character.
    if is_cjk(first) {
        return first.len_utf8();
    }
    let end = text.find(|c: char| is_cjk(c) || !(c.is_alphanumeric() || "-_.".contains(c)));
    let word = &text[..end.unwrap_or(text.len())];
    word.trim_end_matches(['-', '_', '.']).len()
}

/// The piece that starts with `first`, which is no letter or digit.
fn mark(text: &str, first: char) -> Piece {
    if let Some(length) = markup_length(&text[..text.floor_char_boundary(LONGEST_MARKUP)]) {
        return Piece::passed_over(length);
    }
    for arrow in ARROWS {
        if text.starts_with(arrow) {
            return Piece::token(TokenKind::Arrow, arrow.len());
        }
    }
    let length = first.len_utf8();
    let rest = &text[length..];
    // "#12" is the number of an issue, not of a record.
    if first == '#' && id::digits(rest) > 0 {
        return Piece::token(TokenKind::Word, length + id::digits(rest));
    }
    let kind = match first {
        '(' | '（' => TokenKind::Open,
        ')' | '）' => TokenKind::Close,
        ',' | '，' | '、' | '&' | '+' | '・' | '·' => TokenKind::Comma,
        '|' | '/' | '／' => TokenKind::Bar,
        ';' | '；' => TokenKind::Semicolon,
        '。' => TokenKind::Stop,
        '.' | '!' | '?' if is_end_of_sentence(rest) => TokenKind::Stop,
        '—' | '–' | '―' | ':' | '：' | '-' => TokenKind::Dash,
        '§' => TokenKind::Word,
        _ => return Piece::passed_over(length),
    };
    Piece::token(kind, length)
}

/// The dot of "**Accepted.** Later" ends a sentence, and that of ".NET" does not.
fn is_end_of_sentence(after_dot: &str) -> bool {
    let mut marks = after_dot.chars().take(MOST_CLOSING_MARKS);
    let next = marks.find(|c| !"*_\")".contains(*c));
    next.is_none_or(char::is_whitespace)
}

/// The length of the markup that opens `text`, if it says nothing.
fn markup_length(text: &str) -> Option<usize> {
    match text.as_bytes().first()? {
        // "~~Accepted~~ Deprecated" has taken its first word back.
        b'~' => enclosed(text, "~~", "~~"),
        b'<' => enclosed(text, "<s>", "</s>")
            .or_else(|| enclosed(text, "<del>", "</del>"))
            .or_else(|| style_tag(text)),
        // The link after a role of reStructuredText is read without the role.
        b':' => enclosed(text, ":doc", ":")
            .or_else(|| enclosed(text, ":ref", ":"))
            .or_else(|| emoji_code(text)),
        b'[' if text.starts_with("[x]") || text.starts_with("[X]") => Some("[x]".len()),
        _ => None,
    }
}

fn enclosed(text: &str, open: &str, close: &str) -> Option<usize> {
    let inside = text.strip_prefix(open)?.find(close)?;
    Some(open.len() + inside + close.len())
}

/// `<span class="green">`, or `</span>`.
fn style_tag(text: &str) -> Option<usize> {
    let name = opening_name(text.strip_prefix('<')?);
    if !STYLE_TAGS.contains(&name) {
        return None;
    }
    Some(text.find('>')? + 1)
}

/// `:white_check_mark:`.
fn emoji_code(text: &str) -> Option<usize> {
    let rest = text.strip_prefix(':')?;
    let name = opening_name(rest);
    if name.is_empty() || !rest[name.len()..].starts_with(':') {
        return None;
    }
    Some(name.len() + "::".len())
}

/// The name of a tag or of an emoji, without the slash of a closing tag.
fn opening_name(text: &str) -> &str {
    let text = text.trim_start_matches('/');
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    &text[..end.unwrap_or(text.len())]
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::tokenize;

    #[test]
    fn words_are_read_whole() {
        tokenize(&[
            ("2025-03-01", "Date"),
            ("2025-03-01-rota.md", "<2025-03-01-rota.md>"),
            ("RFC", "Proposed"),
            ("RFC-0002", "'RFC-0002'"),
            ("no-code by-pass", "'no-code' 'by-pass'"),
            ("superseded-in-part", "Superseded Dash Partly"),
            ("rye-flour, i.e. v1.2", "'rye-flour' Comma 'i.e.' 'v1.2'"),
            ("e.g. rye", "'e.g.' 'rye'"),
            ("#12", "'#12'"),
            ("**Accepted.** Later", "Accepted Stop Filler"),
            (".NET", "'NET'"),
        ]);
    }

    #[test]
    fn markup_says_nothing() {
        tokenize(&[
            ("~~Accepted~~ Deprecated", "Deprecated"),
            ("<del>Accepted</del> Deprecated", "Deprecated"),
            ("<span class=\"green\">Accepted</span>", "Accepted"),
            (":white_check_mark: Accepted", "Accepted"),
            ("[x] Accepted", "Accepted"),
        ]);
    }
}
