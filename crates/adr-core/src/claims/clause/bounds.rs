//! Cuts a value into clauses: where the verbs are, and which tokens belong to each.

use crate::claims::tokens::{Token, TokenKind};
use crate::vocabulary::{Language, Term, Verb};
use std::ops::Range;

/// How many tokens before a verb are looked at. No real sentence is longer, and the limit keeps the
/// work on a value of nothing but verbs linear.
const LONGEST_LEAD: usize = 200;

/// How many tokens after a verb are searched for its "by": room for a date and a short bracket.
const FURTHEST_BY: usize = 12;

/// How many tokens can join two verbs that share their references, as "and partly" does.
const LONGEST_JOIN: usize = 2;

/// The tokens of one clause.
pub(super) struct Parts<'a> {
    pub(super) verb: Verb,
    pub(super) lead: &'a [Token],
    pub(super) tail: &'a [Token],
    /// The index in the value at which the lead starts.
    pub(super) start: usize,
    /// The clause before it, in the same sentence, ended in a reference.
    pub(super) follows_reference: bool,
    /// The tail of the clause before it.
    pub(super) earlier_tail: &'a [Token],
    /// Where the verb stands in the text.
    pub(super) verb_start: usize,
    /// The lead, the verb and the tail.
    all: &'a [Token],
}

/// The clauses from the token at `from` on.
pub(super) fn split(tokens: &[Token], from: usize) -> Vec<Parts<'_>> {
    let mut clauses: Vec<Parts> = Vec::new();
    let mut lead = NextLead::at(from);
    let mut at = from;
    while at < tokens.len() {
        if tokens[at].ends_clause() {
            lead = NextLead::at(at + 1);
        }
        let Some(verb) = verb_at(tokens, at) else {
            at += 1;
            continue;
        };
        let start = lead.start.max(at.saturating_sub(LONGEST_LEAD));
        let end = tail_end(tokens, at + 1);
        let tail = &tokens[at + 1..end];
        clauses.push(Parts {
            verb,
            lead: &tokens[start..at],
            tail,
            start,
            follows_reference: lead.follows_reference,
            earlier_tail: clauses.last().map_or(&[], |earlier| earlier.tail),
            verb_start: tokens[at].range.start,
            all: &tokens[start..end],
        });
        lead = NextLead::after(at, tail);
        at = end;
    }
    clauses
}

/// Where the lead of the next verb starts.
struct NextLead {
    start: usize,
    follows_reference: bool,
}

impl NextLead {
    fn at(start: usize) -> Self {
        Self {
            start,
            follows_reference: false,
        }
    }

    /// The lead that follows the verb at `verb_at` and its tail.
    fn after(verb_at: usize, tail: &[Token]) -> Self {
        // In "Amends ADR-4 and the rye rule replaces ADR-5", the words after the last reference are
        // the next verb's subject.
        let last = tail
            .iter()
            .rposition(|token| token.is_reference() || matches!(token.kind, TokenKind::Semicolon));
        if let Some(last) = last {
            return Self {
                start: verb_at + 1 + last + 1,
                follows_reference: tail[last].is_reference(),
            };
        }
        // In "Extends and supersedes ADR-4" the first verb qualifies the second, so it stays in the
        // lead and makes the clause prose.
        if tail.len() <= LONGEST_JOIN {
            return Self::at(verb_at);
        }
        Self::at(verb_at + 1)
    }
}

/// The relation that the token at `at` states.
fn verb_at(tokens: &[Token], at: usize) -> Option<Verb> {
    let TokenKind::Term(term, language) = tokens[at].kind else {
        return None;
    };
    let verb = Verb::of(term)?;
    if !may_be_active(term, language) || is_followed_by_by(&tokens[at + 1..]) {
        return Some(verb);
    }
    if term == Term::Superseded && has_scope_before_by(&tokens[..at], &tokens[at + 1..]) {
        return Some(verb);
    }
    None
}

/// "Is superseded at night by ADR-9" and "Superseded for rye by ADR-9" are passives with a scope.
/// "Replaced the rota with ADR-9" is not.
fn has_scope_before_by(before: &[Token], rest: &[Token]) -> bool {
    let follows_is = before.last().is_some_and(|token| token.is(Term::Is));
    let opens_scope = rest
        .first()
        .is_some_and(|token| token.is(Term::Limit) || token.is(Term::Filler));
    if !follows_is && !opens_scope {
        return false;
    }
    for (at, token) in rest.iter().enumerate().take(FURTHEST_BY) {
        if token.is(Term::By) {
            return rest.get(at + 1).is_some_and(Token::is_reference);
        }
        if token.is_reference() || token.is_verb() || token.ends_clause() {
            return false;
        }
    }
    false
}

/// Without "by", "superseded ADR-4" may be the active verb in the past tense.
fn may_be_active(term: Term, language: Language) -> bool {
    match term {
        Term::Superseded => language.grammar().passive_needs_by,
        _ => term.ends(),
    }
}

/// "Superseded (after a trial) by ADR-9" has its "by". Brackets and dates are passed over.
fn is_followed_by_by(rest: &[Token]) -> bool {
    let mut depth = 0;
    for token in rest.iter().take(FURTHEST_BY) {
        match token.kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth -= 1,
            _ if depth > 0 => {}
            _ if token.is(Term::By) => return true,
            _ if token.is_significant() => return false,
            _ => {}
        }
    }
    false
}

/// A tail ends with its sentence, with the bracket that it stands in, or at the next verb.
///
/// A semicolon alone does not end it, since "Supersedes ADR-4; ADR-5" is one list. In "Supersedes
/// ADR-4; the rye rule amends ADR-5" it does, since a verb follows.
fn tail_end(tokens: &[Token], from: usize) -> usize {
    let mut depth = 0;
    let mut last_semicolon = None;
    for (at, token) in tokens.iter().enumerate().skip(from) {
        match token.kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close if depth == 0 => return at,
            TokenKind::Close => depth -= 1,
            _ if depth > 0 => {}
            TokenKind::Stop => return at,
            TokenKind::Semicolon => last_semicolon = Some(at),
            _ if verb_at(tokens, at).is_some() => return last_semicolon.unwrap_or(at),
            _ => {}
        }
    }
    tokens.len()
}

impl<'a> Parts<'a> {
    /// The value of a field, whose label is the verb.
    pub(super) fn of_field(verb: Verb, tokens: &'a [Token]) -> Self {
        Self {
            verb,
            lead: &[],
            tail: tokens,
            start: 0,
            follows_reference: false,
            earlier_tail: &[],
            verb_start: 0,
            all: tokens,
        }
    }

    /// The text to quote: from the first word to the last, and the brackets that they leave open.
    pub(super) fn range_in_text(&self) -> Range<usize> {
        // Tokens that were brought into English order are no longer in the order of the text.
        let words = self.all.iter().filter(|token| !token.is_neutral());
        let start = words
            .clone()
            .map(|word| word.range.start)
            .min()
            .unwrap_or(0);
        let words_end = words.map(|word| word.range.end).max().unwrap_or(start);

        let mut end = words_end;
        let mut open_brackets = 0;
        for token in self.all.iter().filter(|token| token.range.start >= start) {
            match token.kind {
                TokenKind::Open if token.range.start < words_end => open_brackets += 1,
                TokenKind::Close if open_brackets > 0 => {
                    open_brackets -= 1;
                    end = end.max(token.range.end);
                }
                _ => {}
            }
        }
        start..end
    }
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::declare;

    #[test]
    fn a_passive_verb_needs_its_by() {
        declare(&[
            ("Status: Accepted, superseded ADR-4", "accepted"),
            (
                "Status: Accepted. Superseded for rye by ADR-9",
                "accepted | SupersededBy ADR-9 (prose)",
            ),
            (
                "Status: Accepted. It is superseded at night by ADR-9",
                "accepted | SupersededBy ADR-9 (prose)",
            ),
            ("Status: Accepted. Replaced the rota with ADR-9", "accepted"),
            (
                "Status: Accepted. Superseded (after a trial) by ADR-9",
                "accepted | SupersededBy ADR-9 (prose)",
            ),
        ]);
    }

    #[test]
    fn each_verb_gets_its_own_words() {
        declare(&[
            (
                "Status: Accepted. Amends ADR-4 and the rye rule replaces ADR-5",
                "accepted | Amends ADR-4 «the rye rule» | Supersedes ADR-5 (prose)",
            ),
            ("> Extends and supersedes ADR-4", "Supersedes ADR-4 (prose)"),
            ("> Supersedes ADR-4; ADR-5", "Supersedes ADR-4 ADR-5"),
            (
                "> Supersedes ADR-4; the rye rule amends ADR-5",
                "Supersedes ADR-4 | Amends ADR-5 (prose)",
            ),
            (
                "Status: Accepted (amends ADR-4) like ADR-5",
                "accepted | Amends ADR-4",
            ),
        ]);
    }
}
