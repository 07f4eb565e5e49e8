//! The status word of a value or of a banner.

use super::tokens::{Token, TokenKind};
use crate::vocabulary::Term;

#[derive(Clone, Copy, Debug)]
pub(crate) struct StatusWord {
    pub(crate) term: Term,
    /// "Partly superseded" and its kin.
    pub(crate) partly: bool,
    /// The index of its token.
    pub(crate) at: usize,
}

/// The word that a status value opens with.
pub(crate) fn of_value(tokens: &[Token]) -> Option<StatusWord> {
    let Some(mut word) = opening(tokens, Token::is_neutral) else {
        return in_sentence(tokens);
    };
    if is_unfilled_template(&tokens[word.at..]) {
        return None;
    }
    // In `Draft -> Accepted` the last word holds.
    loop {
        let rest = &tokens[word.at + 1..];
        let arrow = rest
            .iter()
            .take_while(|token| token.is_neutral())
            .position(|token| matches!(token.kind, TokenKind::Arrow));
        let next =
            arrow.and_then(|arrow| Some((arrow, opening(&rest[arrow..], Token::is_neutral)?)));
        match next.filter(|(arrow, next)| stands_alone(&rest[arrow + next.at + 1..])) {
            Some((arrow, next)) => {
                word = StatusWord {
                    at: word.at + 1 + arrow + next.at,
                    ..next
                }
            }
            None => return Some(word),
        }
    }
}

/// The word of a banner that plainly speaks of the whole record.
pub(crate) fn of_banner(tokens: &[Token]) -> Option<StatusWord> {
    let mut word = opening(tokens, |token| token.is_neutral() || token.is(Term::Notice))?;
    let rest = &tokens[word.at + 1..];
    if !(word.term.ends() || word.term == Term::Archived) || !(word.partly || stands_alone(rest)) {
        return None;
    }
    // Unlike a status field, a banner is prose: `Superseded by ADR-9 for batch jobs` names a scope.
    let next = rest
        .iter()
        .take_while(|token| !matches!(token.kind, TokenKind::Stop))
        .find(|t| !t.is_neutral() && t.reference().is_none());
    word.partly |= next.is_some_and(|token| token.is(Term::Limit));
    Some(word)
}

fn opening(tokens: &[Token], passes: impl Fn(&Token) -> bool) -> Option<StatusWord> {
    let at = tokens
        .iter()
        .position(|token| !passes(token) && !token.is(Term::Partly))?;
    let term = tokens[at].term().filter(|term| term.status().is_some())?;
    let after = tokens[at + 1..]
        .iter()
        .take_while(|token| !matches!(token.kind, TokenKind::Stop | TokenKind::Semicolon));
    let mut after = after
        .filter(|token| !token.is_neutral() && token.reference().is_none())
        .take(1);
    let partly = tokens[..at].iter().any(|token| token.is(Term::Partly))
        || after.any(|token| token.is(Term::Partly));
    Some(StatusWord {
        term,
        partly: partly && term.ends(),
        at,
    })
}

/// Whether a word is no adjective of what follows, as in "Deprecated fields are listed below".
fn stands_alone(after: &[Token]) -> bool {
    after
        .first()
        .is_none_or(|next| next.reference().is_some() || (next.is_neutral() && !next.is(Term::Is)))
}

/// "Both steps are now implemented." A sentence never retires a record, since its subject may be anything.
fn in_sentence(tokens: &[Token]) -> Option<StatusWord> {
    let sentence = &tokens[..tokens
        .iter()
        .position(|token| matches!(token.kind, TokenKind::Stop))
        .unwrap_or(tokens.len())];
    let at = 1 + sentence.windows(2).position(|pair| {
        pair[0].is(Term::Is) && matches!(pair[1].term(), Some(Term::Accepted | Term::Proposed))
    })?;
    let doubted = sentence[..at].iter().any(|t| {
        t.reference().is_some() || matches!(t.term(), Some(Term::Not | Term::Maybe | Term::Nothing))
    });
    (!doubted).then_some(StatusWord {
        term: tokens[at].term()?,
        partly: false,
        at,
    })
}

/// `Proposed | Accepted | Superseded`, left as the template had it.
fn is_unfilled_template(tokens: &[Token]) -> bool {
    let is_choice = |token: &&Token| {
        token.term().is_some_and(|term| term.status().is_some())
            || matches!(token.kind, TokenKind::Bar | TokenKind::Comma)
    };
    let choices: Vec<&Token> = tokens.iter().take_while(is_choice).take(16).collect();
    let mut statuses: Vec<_> = choices
        .iter()
        .filter_map(|token| token.term())
        .map(|term| if term.ends() { Term::Superseded } else { term })
        .collect();
    statuses.dedup();
    let barred = choices
        .iter()
        .any(|token| matches!(token.kind, TokenKind::Bar));
    statuses.len() >= 3 || (barred && statuses.len() == 2 && statuses.contains(&Term::Proposed))
}
