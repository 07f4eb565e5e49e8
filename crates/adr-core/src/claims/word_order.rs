//! Brings every language's clauses into English order, verb before references, so that one grammar reads them all.

use super::tokens::{Token, TokenKind};
use crate::vocabulary::{Language, Term};

/// How far a verb may stand from the start of its references.
const REACH: usize = 24;

pub(super) fn normalise(tokens: Vec<Token>) -> Vec<Token> {
    let mut ordered: Vec<Token> = Vec::with_capacity(tokens.len());
    for token in tokens {
        match token.kind {
            TokenKind::Term(Term::NotAfter, language) => {
                let verb =
                    reach(&ordered).rfind(|&at| ordered[at].term().is_some_and(Term::is_verb));
                if let Some(at) = verb.filter(|&at| ordered[at].range.end + 6 >= token.range.start)
                {
                    ordered.insert(
                        at,
                        Token {
                            kind: TokenKind::Term(Term::Not, language),
                            range: token.range,
                        },
                    );
                }
            }
            TokenKind::Term(term, _) if term.ends() || term == Term::Supersedes => {
                place_verb(&mut ordered, token, term)
            }
            _ => ordered.push(token),
        }
    }
    demote_bare_numbers(&mut ordered);
    ordered
}

fn reach(tokens: &[Token]) -> std::ops::Range<usize> {
    let from = tokens.len().saturating_sub(REACH);
    let ends = |token: &Token| {
        matches!(token.kind, TokenKind::Stop | TokenKind::Semicolon)
            || token.term().is_some_and(Term::is_verb)
    };
    tokens[from..]
        .iter()
        .rposition(ends)
        .map_or(from, |at| from + at)..tokens.len()
}

fn place_verb(tokens: &mut Vec<Token>, mut verb: Token, term: Term) {
    let TokenKind::Term(_, language) = verb.kind else {
        return;
    };
    let near = reach(tokens);
    let last_reference = near.clone().rfind(|&at| tokens[at].reference().is_some());
    let Some(last_reference) = last_reference else {
        return tokens.push(verb);
    };
    let in_run = |token: &Token| {
        token.reference().is_some()
            || token.is(Term::And)
            || matches!(token.kind, TokenKind::Comma | TokenKind::Bar)
    };
    let run = (near.start..=last_reference)
        .rev()
        .take_while(|&at| in_run(&tokens[at]))
        .filter(|&at| tokens[at].reference().is_some())
        .last();
    let run = run.unwrap_or(last_reference);
    let particle = tokens
        .iter()
        .rposition(|token| !token.is(Term::Partly))
        .filter(|&at| at > last_reference);
    let particle =
        particle.filter(|&at| matches!(tokens[at].term(), Some(Term::ByAfter | Term::ObjectAfter)));
    let agent_first = run > 0
        && tokens.len() - last_reference <= 3
        && matches!(
            tokens[run - 1].kind,
            TokenKind::Term(Term::By, Language::Chinese | Language::German)
        );
    let passive = TokenKind::Term(if term.ends() { term } else { Term::Superseded }, language);
    if particle.is_some_and(|at| tokens[at - 1].is(Term::This)) {
        // The particle belongs to "this record", not to the reference before it.
        tokens.push(Token {
            kind: TokenKind::Word,
            ..verb
        });
    } else if let Some(at) = particle {
        let particle = tokens.remove(at);
        if particle.is(Term::ByAfter) {
            verb.kind = passive;
            tokens.insert(
                run,
                Token {
                    kind: TokenKind::Term(Term::By, language),
                    ..particle
                },
            );
        } else {
            verb.kind = TokenKind::Term(Term::Supersedes, language);
        }
        tokens.insert(run, verb);
    } else if agent_first {
        tokens.insert(
            run - 1,
            Token {
                kind: passive,
                ..verb
            },
        );
    } else {
        tokens.push(verb);
    }
}

/// Digits alone are a reference only where one is expected, and never a year or a count of things.
fn demote_bare_numbers(tokens: &mut [Token]) {
    let mut expected = true;
    for at in 0..tokens.len() {
        if let Some(reference) = tokens[at].reference().filter(|reference| reference.bare) {
            let is_year = reference
                .text
                .parse()
                .is_ok_and(|year: u16| (1900..2100).contains(&year));
            let counts = tokens.get(at + 1).is_some_and(|next| {
                matches!(next.kind, TokenKind::Word)
                    || next.is(Term::Filler)
                        && !matches!(
                            tokens.get(at + 2).map(|t| &t.kind),
                            Some(TokenKind::Date(_))
                        )
            });
            let is_number = reference
                .text
                .bytes()
                .all(|byte| byte.is_ascii_digit() || b".#".contains(&byte));
            if is_year {
                tokens[at].kind = TokenKind::Date(None);
            } else if !expected || counts || !is_number {
                tokens[at].kind = TokenKind::Word;
            }
        }
        expected = match tokens[at].kind {
            TokenKind::Term(term, _) => {
                term.is_verb()
                    || term == Term::By
                    || (expected && matches!(term, Term::And | Term::Filler))
            }
            TokenKind::Reference(_) => true,
            TokenKind::Comma | TokenKind::Bar => expected,
            TokenKind::Dash => expected && (at == 0 || tokens[at - 1].reference().is_none()),
            _ => false,
        };
    }
}
