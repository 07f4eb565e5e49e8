//! A remark in the header that retires a part of the record, and names no successor.

use super::clause::Value;
use super::reader::Reader;
use super::tokens::{Token, TokenKind};
use super::{Origin, StatedStatus};
use crate::header::Statement;
use crate::vocabulary::Term;

/// How many tokens the name of a part may have, as "Decision §4 is" has three.
const LONGEST_NAME: usize = 5;

impl Reader<'_> {
    /// Adds a status that leaves the rest in force, if the value retires a part.
    pub(super) fn add_retired_part(&mut self, statement: &Statement, value: &Value) {
        let mut sentences = value.tokens.split(Token::ends_clause);
        if !sentences.any(|sentence| lists_parts(sentence) || retires_a_part(value, sentence)) {
            return;
        }
        self.found.statuses.push(StatedStatus {
            term: Some(Term::Superseded),
            partly: true,
            origin: Origin::Banner,
            span: statement.value.clone(),
            unread: None,
            date: None,
            line: statement.line,
            quote: self.quote(statement),
        });
    }
}

/// "Superseded sections: rye and wheat", but not "Superseded sections: none".
fn lists_parts(sentence: &[Token]) -> bool {
    let [word, parts, colon, first, ..] = sentence else {
        return false;
    };
    word.term().is_some_and(Term::ends)
        && parts.is(Term::Limit)
        && matches!(colon.kind, TokenKind::Dash)
        && matches!(first.kind, TokenKind::Word)
}

/// "Decision §4 is obsolete" and "Section 4 is obsolete". "The old oven is obsolete" may be about
/// anything, and a sentence with a reference is read as a relation.
fn retires_a_part(value: &Value, sentence: &[Token]) -> bool {
    let mut names_part = false;
    for (at, token) in sentence.iter().enumerate().take(LONGEST_NAME + 1) {
        let next = sentence.get(at + 1);
        match token.kind {
            TokenKind::Term(term, _) if term.ends() => {
                return names_part && !sentence.iter().any(Token::is_reference);
            }
            // The number of "Section 4", or the verb of "退票条款已作废", tells the noun from "for".
            TokenKind::Term(Term::Limit, _) => {
                names_part |= next.is_some_and(|next| {
                    value
                        .text_of(next)
                        .starts_with(|c: char| c.is_ascii_digit())
                        || next.range.start == token.range.end
                });
            }
            TokenKind::Word => names_part |= value.text_of(token) == "§",
            _ if token.is_neutral() || token.is(Term::Notice) => {}
            _ => return false,
        }
    }
    false
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_remark_may_retire_a_part() {
        let in_part = "superseded in part";
        crate::claims::examples::declare(&[
            ("> We moved. Superseded sections: rye and wheat", in_part),
            ("> We moved. Superseded sections: none", ""),
            ("> Rule §4 is obsolete", in_part),
            ("> Section 4 is obsolete", in_part),
            ("> 夜班条款已作废。", in_part),
            ("> Section 4 is not obsolete", ""),
            ("> The oven for rye is obsolete", ""),
        ]);
    }
}
