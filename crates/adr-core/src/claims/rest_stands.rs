//! Later words that take back a part of a record's own "Superseded".

use super::Form;
use super::clause::Value;
use super::reader::Reader;
use super::tokens::Token;
use crate::text::is_cjk;
use crate::vocabulary::{Term, in_all_languages};

/// How many tokens after the status word are read: a long paragraph.
const LONGEST_REMARK: usize = 400;

/// How many tokens before a phrase can deny it, as "no longer really" does.
const DENIAL_REACH: usize = 3;

impl Reader<'_> {
    /// Limits the status at `status_at`, and the successors that it named, to a part.
    pub(super) fn limit_to_part(&mut self, status_at: usize) {
        let stated = &mut self.found.statuses[status_at];
        stated.partly = true;
        for claim in &mut self.found.claims {
            if claim.form == Form::OwnWord && claim.line >= stated.line {
                claim.form = Form::OwnPartialWord;
            }
        }
    }
}

impl Value<'_> {
    /// Whether the tokens from `from` on say that a part holds, or that only a part is replaced.
    pub(super) fn says_rest_stands(&self, from: usize) -> bool {
        let end = self.tokens.len().min(from + LONGEST_REMARK);
        for clause in self.tokens[from..end].split(Token::ends_clause) {
            // "The text is unchanged for the sake of history" keeps no rule in force.
            if self.speaks_of_history(clause) {
                continue;
            }
            if self.limits_replacement(clause) || self.keeps_a_part(clause) {
                return true;
            }
        }
        false
    }

    /// "Kept for reference", or "Historical note".
    pub(super) fn speaks_of_history(&self, clause: &[Token]) -> bool {
        let phrases = in_all_languages(|words| words.prose.history);
        self.find_phrase(clause, phrases).is_some()
    }

    /// "Only the rye rule is replaced", and "ADR-9 replaces only the rye rule".
    fn limits_replacement(&self, clause: &[Token]) -> bool {
        let Some(verb) = clause.iter().position(is_replacing) else {
            return false;
        };
        if is_denied(clause, verb) {
            return false;
        }
        let opening = clause.iter().find(|token| !token.is_neutral());
        let before = clause[..verb].last();
        let after = clause.get(verb + 1);
        [opening, before, after]
            .into_iter()
            .flatten()
            .any(|token| self.text_of(token).eq_ignore_ascii_case("only"))
    }

    /// "The wheat rule still applies". "ADR-3 still applies" is about another record, and "The
    /// wheat rule is unchanged in ADR-9" has moved there.
    fn keeps_a_part(&self, clause: &[Token]) -> bool {
        let mut references = clause.iter().filter_map(Token::reference);
        if references.any(|reference| !reference.names(self.own)) {
            return false;
        }
        let phrases = in_all_languages(|words| words.prose.still_holds);
        self.find_phrase(clause, phrases)
            .is_some_and(|at| !is_denied(clause, at))
    }

    /// The index of the token in which one of `phrases` starts.
    fn find_phrase(
        &self,
        clause: &[Token],
        phrases: impl Iterator<Item = &'static str>,
    ) -> Option<usize> {
        if clause.is_empty() {
            return None;
        }
        // Joining the tokens drops emphasis and line breaks. Chinese and Japanese have no spaces.
        let mut joined = String::from(" ");
        let mut ends = Vec::with_capacity(clause.len());
        for token in clause {
            if !token.is_reference() {
                joined += &self.text_of(token).to_lowercase();
            }
            if !joined.ends_with(is_cjk) {
                joined.push(' ');
            }
            ends.push(joined.len());
        }
        for phrase in phrases {
            for (start, _) in joined.match_indices(phrase) {
                let is_whole = joined[..start].ends_with(' ')
                    && joined[start + phrase.len()..].starts_with(' ');
                if is_whole || phrase.starts_with(is_cjk) {
                    return ends.iter().position(|&end| start < end);
                }
            }
        }
        None
    }
}

fn is_replacing(token: &Token) -> bool {
    token.is(Term::Supersedes) || token.term().is_some_and(Term::ends)
}

/// "Nothing in it still applies", and "The rule no longer remains in force".
fn is_denied(clause: &[Token], at: usize) -> bool {
    let before = &clause[..at];
    let opening = before.iter().find(|token| !token.is_neutral());
    let nearest = before.iter().rev().take(DENIAL_REACH);
    nearest
        .chain(opening)
        .any(|token| token.is(Term::Not) || token.is(Term::Nothing))
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::declare;

    #[test]
    fn later_words_may_keep_a_part() {
        let in_part = "superseded in part | SupersededBy ADR-9 (own word, in part)";
        declare(&[
            ("Status: Superseded by ADR-9. The rest stands.", in_part),
            (
                "Status: Superseded by ADR-9, but the rye rule **still** applies",
                in_part,
            ),
            (
                "Status: Superseded by ADR-9. Only the rye rule is replaced.",
                in_part,
            ),
            (
                "## Status\n\nSuperseded by ADR-9\n\nThe hours remain in force.",
                in_part,
            ),
            (
                "Status: Superseded by practice. The hours are unchanged.",
                "superseded in part",
            ),
        ]);
    }

    #[test]
    fn other_later_words_keep_nothing() {
        let whole = "superseded | SupersededBy ADR-9 (own word)";
        declare(&[
            (
                "Status: Superseded by ADR-9. Nothing in it still applies.",
                whole,
            ),
            ("Status: Superseded by ADR-9. ADR-3 still applies.", whole),
            (
                "Status: Superseded by ADR-9. It is unchanged, for reference.",
                whole,
            ),
        ]);
    }
}
