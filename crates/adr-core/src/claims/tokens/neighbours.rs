//! Corrects a token by the one before it.

use super::{Token, TokenKind, is_other_series};
use crate::text::is_cjk;
use crate::vocabulary::Term;

/// Adds `token`, which was read from `text`, to the tokens before it.
pub(super) fn push(tokens: &mut Vec<Token>, mut token: Token, text: &str) {
    let Some(last) = tokens.last_mut() else {
        tokens.push(token);
        return;
    };
    let pair = Pair {
        last,
        next: &token,
        text,
    };
    if pair.is_number_of_other_series() {
        token.kind = TokenKind::Word;
    } else if pair.is_record_of_other_project() {
        *last = with_project(last, token, text);
        return;
    } else if let Some(passive) = pair.misspelt_passive() {
        last.kind = passive;
    } else if pair.is_one_unspaced_word() {
        last.range.end = token.range.end;
        return;
    } else if pair.lacks_full_stop() {
        tokens.push(Token {
            kind: TokenKind::Stop,
            range: token.range.start..token.range.start,
        });
    }
    tokens.push(token);
}

/// Two tokens in a row.
struct Pair<'a> {
    last: &'a Token,
    next: &'a Token,
    text: &'a str,
}

impl Pair<'_> {
    /// "PEP 0008" is no record of this log.
    fn is_number_of_other_series(&self) -> bool {
        let Some(reference) = self.next.reference() else {
            return false;
        };
        // "RFC" was read as a status word.
        let is_name = self.last_is_word() || self.last.is(Term::Proposed);
        is_name
            && is_other_series(self.last_text())
            && self.gap() == " "
            && reference.text.parse::<u64>().is_ok()
    }

    /// "billing-service ADR-0002" is that project's record. Only its hyphen or underscore tells the
    /// name of a project from a word of the sentence.
    fn is_record_of_other_project(&self) -> bool {
        let Some(reference) = self.next.reference() else {
            return false;
        };
        // A link says for itself where it points.
        if reference.target.is_some() || reference.bare {
            return false;
        }
        self.last_is_word()
            && self.last_text().contains(['-', '_'])
            && self.gap().trim_matches(['`', '*', ' ']).is_empty()
    }

    /// "Supersede by ADR-9" and "修订 by ADR-9" are passives, whatever the verb's form.
    fn misspelt_passive(&self) -> Option<TokenKind> {
        let TokenKind::Term(Term::By, language) = self.next.kind else {
            return None;
        };
        // In "取代由 ADR-4 定义的规则" the word belongs to a verb that is still to come.
        if language.grammar().agent_before_verb {
            return None;
        }
        let passive = match self.last.term()? {
            Term::Supersedes => Term::Superseded,
            Term::Amends => Term::AmendedBy,
            Term::Extends => Term::ExtendedBy,
            _ => return None,
        };
        Some(TokenKind::Term(passive, language))
    }

    /// "夜間作業" is read a character at a time, and is one word.
    fn is_one_unspaced_word(&self) -> bool {
        matches!(self.next.kind, TokenKind::Word)
            && self.last_is_word()
            && self.gap().is_empty()
            && self.last_text().ends_with(is_cjk)
    }

    /// "Accepted", and "Amends ADR-4" on the next line. A capitalised verb that opens a line starts
    /// a sentence, unless the line above broke off at a comma or at a word such as "and".
    fn lacks_full_stop(&self) -> bool {
        if !self.next.is_verb() || !self.gap().contains('\n') {
            return false;
        }
        let is_capitalised = self.text[self.next.range.clone()].starts_with(char::is_uppercase);
        let may_end_sentence = !self.last.is_neutral()
            || matches!(self.last.kind, TokenKind::Close | TokenKind::Date(_));
        is_capitalised && may_end_sentence
    }

    fn last_is_word(&self) -> bool {
        matches!(self.last.kind, TokenKind::Word)
    }

    fn last_text(&self) -> &str {
        &self.text[self.last.range.clone()]
    }

    fn gap(&self) -> &str {
        &self.text[self.last.range.end..self.next.range.start]
    }
}

/// A project's name and the reference after it, as one token.
pub(super) fn with_project(project: &Token, mut token: Token, text: &str) -> Token {
    if let TokenKind::Reference(reference) = &mut token.kind {
        reference.foreign = true;
        reference.text = format!("{} {}", &text[project.range.clone()], reference.text).into();
    }
    token.range.start = project.range.start;
    token
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_token_before_can_change_a_token() {
        crate::claims::examples::tokenize(&[
            ("PEP 0008", "'PEP' '0008'"),
            ("RFC 0008", "Proposed '0008'"),
            ("billing-service ADR-0002", "<billing-service ADR-0002>"),
            ("billing ADR-0002", "'billing' <ADR-0002>"),
            ("supersede by ADR-9", "Superseded By <ADR-9>"),
            ("修订 by ADR-9", "AmendedBy By <ADR-9>"),
            ("夜間作業", "'夜間作業'"),
            ("Accepted\nAmends ADR-4", "Accepted Stop Amends <ADR-4>"),
            ("Accepted and\nAmends ADR-4", "Accepted And Amends <ADR-4>"),
        ]);
    }
}
