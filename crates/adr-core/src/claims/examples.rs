//! Runs the tables of example sentences that end the files of this module.

use super::tokens::{self, Steps, Token, TokenKind};
use super::{Claim, Declarations, Form, Mention, StatedStatus};
use crate::header::Header;
use crate::header::examples::check;
use crate::id::Id;
use crate::markup::Markup;
use crate::vocabulary::{Term, Vocabulary};

/// Each row holds the text under the title of ADR-7, and its governing status and claims.
#[track_caller]
pub(super) fn declare(rows: &[(&str, &str)]) {
    check(rows, declarations_of);
}

/// Each row holds a value and its tokens: `<a reference>`, `'a word'`, or the name of a kind.
#[track_caller]
pub(super) fn tokenize(rows: &[(&str, &str)]) {
    check(rows, tokens_of);
}

fn declarations_of(text: &str) -> String {
    let source = format!("# Bake at night\n\n{text}\n");
    let vocabulary = Vocabulary::default();
    let header = Header::read(&source, Markup::Markdown, &vocabulary);
    let own = Id::parse("0007-bake-at-night");
    let steps = Steps::default();
    let found = Declarations::read(&header, &source, &own, &vocabulary, &|_| None, &steps);

    let mut parts = Vec::new();
    parts.extend(found.governing().map(show_status));
    parts.extend(found.claims.iter().map(show_claim));
    parts.join(" | ")
}

fn show_status(stated: &StatedStatus) -> String {
    let name = match stated.term.and_then(Term::status) {
        Some(status) => status.name(),
        None => "unread",
    };
    let extent = if stated.partly { " in part" } else { "" };
    format!("{name}{extent}")
}

fn show_claim(claim: &Claim) -> String {
    let form = match claim.form {
        Form::OwnWord => " (own word)",
        Form::OwnPartialWord => " (own word, in part)",
        Form::List { marked: false } => "",
        Form::List { marked: true } => " (in part)",
        Form::Prose { marked: false } => " (prose)",
        Form::Prose { marked: true } => " (prose, in part)",
        Form::Tentative => " (tentative)",
    };
    let mentions: String = claim.mentions.iter().map(show_mention).collect();
    format!("{:?}{mentions}{form}", claim.verb)
}

fn show_mention(mention: &Mention) -> String {
    let mut shown = format!(" {}", mention.reference.text);
    if let Some(target) = &mention.reference.target {
        shown += &format!(" at {target}");
    }
    if let Some(beside) = &mention.beside {
        shown += &format!(" «{beside}»");
    }
    shown
}

fn tokens_of(text: &str) -> String {
    let tokens = tokens::tokenize(text, &Vocabulary::default(), &|_| None, &Steps::default());
    let shown: Vec<String> = tokens.iter().map(|token| show_token(token, text)).collect();
    shown.join(" ")
}

fn show_token(token: &Token, text: &str) -> String {
    match &token.kind {
        TokenKind::Term(term, _) => format!("{term:?}"),
        TokenKind::Reference(reference) => format!("<{}>", reference.text),
        TokenKind::Word => format!("'{}'", &text[token.range.clone()]),
        TokenKind::Date(_) => "Date".into(),
        punctuation => format!("{punctuation:?}"),
    }
}
