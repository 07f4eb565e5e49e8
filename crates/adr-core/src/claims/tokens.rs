//! A value as a sequence of known terms, references, dates, punctuation and other words.

use super::reference::{self, Definitions, Reference};
use crate::Date;
use crate::text::is_cjk;
use crate::vocabulary::{Language, Term, Vocabulary};
use std::cell::Cell;
use std::ops::Range;

/// For all the values of one file: enough for a list of 50,000 references. It bounds the work on nothing but brackets.
const MOST_STEPS: usize = 150_000;
/// Enough for a status word, which is read however long the header above it was.
const LEAST_STEPS: usize = 4;

/// The steps that are left for the values of one file.
pub(crate) struct Steps(Cell<usize>);

impl Steps {
    pub(crate) fn are_used_up(&self) -> bool {
        self.0.get() == 0
    }
}

impl Default for Steps {
    fn default() -> Self {
        Self(Cell::new(MOST_STEPS))
    }
}

#[derive(Clone, Debug)]
pub(crate) enum TokenKind {
    Term(Term, Language),
    Reference(Box<Reference>),
    Date(Option<Date>),
    Word,
    Open,
    Close,
    /// Separates the items of a list.
    Comma,
    /// `|` or `/`, which also separate the choices of a template.
    Bar,
    Semicolon,
    /// The end of a sentence.
    Stop,
    /// A dash or a colon.
    Dash,
    Arrow,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    pub(crate) range: Range<usize>,
}

impl Token {
    pub(crate) fn term(&self) -> Option<Term> {
        if let TokenKind::Term(term, _) = self.kind {
            Some(term)
        } else {
            None
        }
    }

    pub(crate) fn is(&self, term: Term) -> bool {
        self.term() == Some(term)
    }

    pub(crate) fn reference(&self) -> Option<&Reference> {
        if let TokenKind::Reference(reference) = &self.kind {
            Some(reference)
        } else {
            None
        }
    }

    /// Punctuation, a date or a connecting word: nothing that could name a scope.
    pub(crate) fn is_neutral(&self) -> bool {
        match self.kind {
            TokenKind::Word | TokenKind::Reference(_) => false,
            TokenKind::Term(term, _) => matches!(
                term,
                Term::And | Term::Filler | Term::Is | Term::This | Term::By
            ),
            _ => true,
        }
    }
}

pub(crate) fn tokenize(
    text: &str,
    vocabulary: &Vocabulary,
    definitions: Definitions,
    left: &Steps,
) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut at, most) = (0, left.0.get().max(LEAST_STEPS));
    for _ in 0..most {
        let Some(c) = text[at..].chars().next() else {
            break;
        };
        let (kind, length) = next(&text[at..], c, vocabulary, definitions);
        if let Some(kind) = kind {
            push(
                &mut tokens,
                Token {
                    kind,
                    range: at..at + length,
                },
                text,
            );
        }
        at += length;
        left.0.update(|left| left.saturating_sub(1));
    }
    super::word_order::normalise(tokens)
}

fn next(
    rest: &str,
    c: char,
    vocabulary: &Vocabulary,
    definitions: Definitions,
) -> (Option<TokenKind>, usize) {
    let after = &rest[c.len_utf8()..];
    if c.is_ascii_alphanumeric() || "[`<./".contains(c) {
        let date = Date::scan(rest);
        let found = reference::scan(rest, definitions);
        match (found, date) {
            (Some((reference, length)), date)
                if date
                    .as_ref()
                    .is_none_or(|date| length > date.length && !reference.bare) =>
            {
                return (Some(TokenKind::Reference(Box::new(reference))), length);
            }
            (_, Some(date)) => return (Some(TokenKind::Date(date.date)), date.length),
            _ => {}
        }
    }
    if c.is_alphanumeric() {
        return word(rest, c, vocabulary);
    }
    let window = &rest[..rest.floor_char_boundary(512)];
    let skipped = [
        ("~~", "~~"),
        ("<s>", "</s>"),
        ("<del>", "</del>"),
        (":doc", ":"),
        (":ref", ":"),
    ]
    .into_iter();
    if let Some(length) = skipped
        .filter_map(|(open, close)| {
            Some(open.len() + window.strip_prefix(open)?.find(close)? + close.len())
        })
        .next()
    {
        return (None, length);
    }
    if let Some(arrow) = ["-->", "->", "=>", "→", "⇒", "➡"]
        .iter()
        .find(|arrow| rest.starts_with(**arrow))
    {
        return (Some(TokenKind::Arrow), arrow.len());
    }
    let spaced = || {
        after
            .chars()
            .take(8)
            .find(|c| !"*_\")".contains(*c))
            .is_none_or(char::is_whitespace)
    };
    let kind = match c {
        '<' | ':' | '[' if decoration(window).is_some() => {
            return (None, decoration(window).unwrap_or(1));
        }
        // An issue's number is a word.
        '#' if crate::id::digits(after) > 0 => {
            return (Some(TokenKind::Word), 1 + crate::id::digits(after));
        }
        '(' | '（' => TokenKind::Open,
        ')' | '）' => TokenKind::Close,
        ',' | '，' | '、' | '&' | '+' | '・' | '·' => TokenKind::Comma,
        '|' | '/' | '／' => TokenKind::Bar,
        ';' | '；' => TokenKind::Semicolon,
        '。' => TokenKind::Stop,
        '.' | '!' | '?' if spaced() => TokenKind::Stop,
        '—' | '–' | '―' | ':' | '：' | '-' => TokenKind::Dash,
        '§' => TokenKind::Word,
        _ => return (None, c.len_utf8()),
    };
    (Some(kind), c.len_utf8())
}

/// The length of an HTML tag, an emoji code such as `:white_check_mark:`, or a ticked box.
fn decoration(text: &str) -> Option<usize> {
    let name = text[1..].trim_start_matches('/');
    let name = &name[..name
        .find(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .unwrap_or(name.len())];
    match text.as_bytes()[0] {
        b'<' if [
            "br", "b", "i", "em", "strong", "span", "p", "font", "a", "code", "sup", "mark",
        ]
        .contains(&name) =>
        {
            Some(text.find('>')? + 1)
        }
        b':' if !name.is_empty() && text[1 + name.len()..].starts_with(':') => Some(name.len() + 2),
        b'[' if name.eq_ignore_ascii_case("x") && text[2..].starts_with(']') => Some(3),
        _ => None,
    }
}

fn word(rest: &str, first: char, vocabulary: &Vocabulary) -> (Option<TokenKind>, usize) {
    if let Some(found) = vocabulary.term(rest) {
        // `no-code` and `by-pass` are words of their own; `superseded-in-part` is not.
        let joined = rest[found.length..]
            .strip_prefix(['-', '_'])
            .is_some_and(|next| next.starts_with(char::is_alphanumeric));
        // `RFC` is a status, and `RFC-0002` a document of another series.
        let is_series = is_other_series(&rest[..found.length])
            && found.meaning == Term::Proposed
            && rest[found.length..]
                .strip_prefix('-')
                .is_some_and(|number| crate::id::digits(number) > 0);
        if is_series {
            return (
                Some(TokenKind::Word),
                found.length + 1 + crate::id::digits(&rest[found.length + 1..]),
            );
        }
        if !joined
            || found.meaning.is_verb()
            || found.meaning.status().is_some()
            || found.meaning == Term::Partly
        {
            return (
                Some(TokenKind::Term(found.meaning, found.language)),
                found.length,
            );
        }
    }
    if is_cjk(first) {
        return (Some(TokenKind::Word), first.len_utf8());
    }
    if let Some(short) = ["e.g.", "i.e.", "vs.", "etc."]
        .iter()
        .find(|short| rest.starts_with(**short))
    {
        return (Some(TokenKind::Word), short.len());
    }
    let end = rest
        .find(|c: char| is_cjk(c) || !(c.is_alphanumeric() || "-_.".contains(c)))
        .unwrap_or(rest.len());
    (
        Some(TokenKind::Word),
        rest[..end].trim_end_matches(['-', '_', '.']).len(),
    )
}

fn push(tokens: &mut Vec<Token>, mut token: Token, text: &str) {
    let Some(last) = tokens.last_mut() else {
        return tokens.push(token);
    };
    let (before, gap) = (
        &text[last.range.clone()],
        &text[last.range.end..token.range.start],
    );
    let is_word = matches!(last.kind, TokenKind::Word);
    let names_series = is_other_series(before) && (is_word || last.is(Term::Proposed));
    match &mut token.kind {
        // `PEP 0008` is no record of this log.
        TokenKind::Reference(reference)
            if names_series && gap == " " && reference.text.parse::<u64>().is_ok() =>
        {
            token.kind = TokenKind::Word;
        }
        // `billing-service ADR-0002` is that project's record.
        TokenKind::Reference(reference)
            if is_word
                && before.contains(['-', '_'])
                && gap.trim_matches(['`', '*', ' ']).is_empty()
                && reference.target.is_none()
                && !reference.bare =>
        {
            reference.foreign = true;
            reference.text = format!("{before} {}", reference.text).into();
            token.range.start = last.range.start;
            tokens.pop();
        }
        // A capitalised verb that opens a line starts a sentence, with or without a full stop above it.
        TokenKind::Term(term, _)
            if term.is_verb()
                && gap.contains('\n')
                && text[token.range.clone()].starts_with(char::is_uppercase)
                && (!last.is_neutral()
                    || matches!(last.kind, TokenKind::Close | TokenKind::Date(_))) =>
        {
            tokens.push(Token {
                kind: TokenKind::Stop,
                range: token.range.start..token.range.start,
            });
        }
        TokenKind::Word if is_word && gap.is_empty() && before.ends_with(is_cjk) => {
            return last.range.end = token.range.end;
        }
        _ => {}
    }
    tokens.push(token);
}

/// A short word in capitals, such as `RFC` or `PEP`, which makes the number after it that of another kind of document.
pub(crate) fn is_other_series(word: &str) -> bool {
    (2..=4).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_uppercase())
        && !word.ends_with("DR")
}
