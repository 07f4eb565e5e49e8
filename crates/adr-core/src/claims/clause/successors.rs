//! The successors that follow a record's own word that it is superseded.
//!
//! The word has already retired the record, so most words around the references name no scope, and
//! only the first run of references counts. [`super::scope`] has the exceptions.

use super::Value;
use crate::claims::Mention;
use crate::claims::tokens::{Token, TokenKind};
use crate::vocabulary::Term;

pub(in crate::claims) struct Successors {
    pub(in crate::claims) mentions: Vec<Mention>,
    /// The index of the token after the last of them.
    pub(in crate::claims) end: usize,
}

impl Value<'_> {
    /// "Superseded by ADR-8 (after ADR-3) and ADR-9, like ADR-5" has the successors 8 and 9.
    pub(in crate::claims) fn successors(&self, from: usize) -> Successors {
        let mut found = Successors {
            mentions: Vec::new(),
            end: from,
        };
        let Some(offset) = first_successor(&self.tokens[from..]) else {
            return found;
        };
        let mut depth = 0;
        for (at, token) in self.tokens.iter().enumerate().skip(from + offset) {
            match &token.kind {
                TokenKind::Open => depth += 1,
                TokenKind::Close if depth > 0 => depth -= 1,
                _ if depth > 0 => {}
                TokenKind::Reference(reference) => {
                    found.mentions.push(Mention {
                        reference: (**reference).clone(),
                        beside: None,
                        bracketed: None,
                    });
                    found.end = at + 1;
                }
                _ if self.joins_successors(token) => {}
                _ => break,
            }
        }
        // "Partly superseded by ADR-9 (the retry rule)" names its part.
        if let Some(last) = found.mentions.last_mut() {
            last.bracketed = super::mentions::text_in_brackets(self, &self.tokens[found.end..]);
        }
        found
    }

    /// "Superseded by ADR-8 on 2025-03-01 and by ADR-9" is one run, as a list with bullets is.
    fn joins_successors(&self, token: &Token) -> bool {
        match token.kind {
            TokenKind::Comma | TokenKind::Bar | TokenKind::Date(_) => true,
            TokenKind::Term(Term::And | Term::By | Term::Filler, _) => true,
            TokenKind::Dash => self.opens_line(token),
            _ => false,
        }
    }
}

/// In "Superseded. Amends ADR-4" the reference belongs to the other verb.
fn first_successor(tokens: &[Token]) -> Option<usize> {
    for (at, token) in tokens.iter().enumerate() {
        if token.is_reference() {
            return Some(at);
        }
        if token
            .term()
            .is_some_and(|term| term.is_verb() && !term.ends())
        {
            return None;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_first_run_of_references_counts() {
        let both = "superseded | SupersededBy ADR-8 ADR-9 (own word)";
        crate::claims::examples::declare(&[
            (
                "Status: Superseded by ADR-8 (after ADR-3) and ADR-9, like ADR-5",
                both,
            ),
            (
                "Status: Superseded by ADR-8 on 2025-03-01 and by ADR-9",
                both,
            ),
            ("- Status: Superseded by\n  - ADR-8\n  - ADR-9", both),
            (
                "Status: Superseded. Amends ADR-4",
                "superseded | Amends ADR-4",
            ),
        ]);
    }
}
