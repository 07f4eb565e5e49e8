//! A small word of another language may be a letter or an English word, as "e", "i" and "door" are.
//!
//! Read as "and" or "by" it would add nothing to its clause, and a scope would be lost.

use super::{Token, TokenKind};
use crate::vocabulary::{Language, Term};

/// Turns each small word that cannot be meant as one into a plain word. `label` is the language of
/// the value's label.
pub(in crate::claims) fn demote(tokens: &mut [Token], text: &str, label: Language) {
    // Related languages share their words, and a shared word is listed for only one of them. So a
    // label or a verb that is not English vouches for the small words of all.
    let is_english = label == Language::English && !tokens.iter().any(is_foreign_verb);
    for at in 0..tokens.len() {
        if !is_foreign_small_word(&tokens[at]) {
            continue;
        }
        let looks_english = is_english && text[tokens[at].range.clone()].is_ascii();
        if is_lettered_clause(tokens, at) || (looks_english && !joins_references(tokens, at)) {
            tokens[at].kind = TokenKind::Word;
        }
    }
}

fn is_foreign(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Term(_, language) if language != Language::English)
}

fn is_foreign_verb(token: &Token) -> bool {
    is_foreign(token) && (token.is_verb() || token.status_term().is_some())
}

fn is_foreign_small_word(token: &Token) -> bool {
    is_foreign(token) && token.is_neutral()
}

/// "ADR-4 (e)" names a clause in any language.
fn is_lettered_clause(tokens: &[Token], at: usize) -> bool {
    let next = tokens.get(at + 1);
    next.is_some_and(|next| matches!(next.kind, TokenKind::Close))
}

/// Between two references, as in "Supersedes: ADR-4 e ADR-5", the word can only be "and".
fn joins_references(tokens: &[Token], at: usize) -> bool {
    tokens[at].is(Term::And)
        && tokens[..at].last().is_some_and(Token::is_reference)
        && tokens.get(at + 1).is_some_and(Token::is_reference)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_small_word_counts_only_in_its_language() {
        crate::claims::examples::declare(&[
            ("Supersedes: ADR-4 e", "Supersedes ADR-4 «e»"),
            ("Supersedes: ADR-4 (e)", "Supersedes ADR-4 «e»"),
            ("Substitui: ADR-4 (e)", "Supersedes ADR-4 «e»"),
            ("Supersedes: ADR-4 e ADR-5", "Supersedes ADR-4 ADR-5"),
            ("Substitui: ADR-4, e ADR-5", "Supersedes ADR-4 ADR-5"),
            (
                "> Substituída por ADR-9",
                "superseded | SupersededBy ADR-9 (own word)",
            ),
        ]);
    }
}
