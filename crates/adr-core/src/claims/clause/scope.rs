//! The words that limit a record's own "Superseded" to a part of it.
//!
//! The word is believed whatever prose follows, so only a few plain forms count as a scope.

use super::Value;
use crate::claims::tokens::{Token, TokenKind, first_sentence};
use crate::vocabulary::Term;

/// How many words a scope that ends in "only" may have. A longer remark is a sentence of its own.
const LONGEST_SCOPE: usize = 5;

impl Value<'_> {
    /// Whether the status word at `word_at` has a scope, before its successors or right after
    /// them. They end before the token at `successors_end`.
    pub(in crate::claims) fn has_scope(&self, word_at: usize, successors_end: usize) -> bool {
        // "Superseded for rye by ADR-9". The section of "Superseded by section 2 of ADR-9" is the
        // successor's.
        let named = first_sentence(&self.tokens[word_at + 1..successors_end]);
        if let Some(by) = named.iter().position(|token| token.is(Term::By))
            && self.is_scope(&named[..by])
        {
            return true;
        }
        let after = &self.tokens[successors_end..];
        !self.names_part_of_successor(after) && self.is_scope(after)
    }

    /// "Superseded by ADR-9 section 2".
    fn names_part_of_successor(&self, after: &[Token]) -> bool {
        let [first, second, rest @ ..] = after else {
            return false;
        };
        first.is(Term::Limit)
            && self
                .text_of(second)
                .starts_with(|c: char| c.is_ascii_digit())
            && !rest.first().is_some_and(Token::is_prose)
    }

    /// Whether `tokens` open with a scope, after any date.
    fn is_scope(&self, tokens: &[Token]) -> bool {
        let Some(start) = tokens.iter().position(|token| !token.is_neutral()) else {
            return false;
        };
        let (before, words) = tokens.split_at(start);
        if before.iter().any(Token::ends_clause) {
            return false;
        }
        // After a dash, "— for the reasons, read on" opens a remark.
        let follows_dash = before
            .iter()
            .any(|token| matches!(token.kind, TokenKind::Dash));
        let opens_with_limit = words[0].is(Term::Limit) && !follows_dash;
        opens_with_limit || self.is_on_a_thing(before, words) || ends_with_only(words)
    }

    /// "On the cache" is a scope. "On" is no limit by itself, since it mostly leads to a date.
    fn is_on_a_thing(&self, before: &[Token], words: &[Token]) -> bool {
        let (Some(on), [article, noun, ..]) = (before.last(), words) else {
            return false;
        };
        self.text_of(on) == "on"
            && self.text_of(article) == "the"
            && self.text_of(noun).starts_with(char::is_alphabetic)
    }
}

/// "(the rye rule only)" is a scope, and "(kept for reference only)" is not.
fn ends_with_only(words: &[Token]) -> bool {
    let end = words
        .iter()
        .position(|token| token.ends_clause() || matches!(token.kind, TokenKind::Close));
    let Some((last, others)) = words[..end.unwrap_or(words.len())].split_last() else {
        return false;
    };
    last.is(Term::Limit)
        && others.len() < LONGEST_SCOPE
        && !others
            .iter()
            .any(|token| token.is(Term::Limit) || token.is(Term::See))
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::declare;

    #[test]
    fn a_scope_leaves_the_rest_in_force() {
        let in_part = "superseded in part | SupersededBy ADR-9 (own word, in part)";
        declare(&[
            ("Status: Superseded by ADR-9 for rye. Wheat stays.", in_part),
            (
                "Status: Superseded by ADR-9 (2025-03-01), except rye",
                in_part,
            ),
            ("Status: Superseded by ADR-9 on the night shift", in_part),
            ("Status: Superseded by ADR-9 (the rye rule only)", in_part),
            ("Status: Superseded for rye by ADR-9", in_part),
            (
                "Status: Deprecated by ADR-9 for rye",
                "deprecated in part | SupersededBy ADR-9 (own word, in part)",
            ),
            (
                "## Status\n\nReplaced\n\nSuperseded by ADR-9 for rye",
                in_part,
            ),
        ]);
    }

    #[test]
    fn other_prose_is_no_scope() {
        let whole = "superseded | SupersededBy ADR-9 (own word)";
        declare(&[
            ("Status: Superseded by ADR-9 on 2025-03-01", whole),
            ("Status: Superseded by ADR-9. For rye, read on.", whole),
            ("Status: Superseded by ADR-9 — for we sold the oven", whole),
            (
                "Status: Superseded by ADR-9 (kept for reference only)",
                whole,
            ),
            ("Status: Superseded by ADR-9 section 2", whole),
            ("Status: Superseded by section 2 of ADR-9", whole),
        ]);
    }
}
