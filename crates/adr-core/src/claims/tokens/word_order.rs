//! Brings every language's clauses into English order, verb before references, so that one grammar
//! reads them all.

use super::{Token, TokenKind};
use crate::vocabulary::{Language, Term};

/// How many tokens before a verb its references may start: a dozen references with their commas.
const REACH: usize = 24;

/// How many bytes may stand between a verb and its denial: an ending of two Japanese or Korean
/// characters.
const LONGEST_VERB_ENDING: usize = 6;

/// How many tokens may stand between an agent and its verb, as "nun teilweise" does in "durch ADR-9
/// nun teilweise ersetzt".
const LONGEST_GAP_AFTER_AGENT: usize = 2;

pub(super) fn normalise(tokens: Vec<Token>) -> Vec<Token> {
    let mut ordered = Vec::with_capacity(tokens.len());
    for token in tokens {
        match token.kind {
            TokenKind::Term(Term::NotAfter, language) => {
                place_denial(&mut ordered, token, language);
            }
            TokenKind::Term(term, language) if term.ends() || term == Term::Supersedes => {
                let verb = ReplacingVerb {
                    token,
                    term,
                    language,
                };
                place_verb(&mut ordered, verb);
            }
            _ => ordered.push(token),
        }
    }
    ordered
}

/// "ADR-4 を置換しない" becomes "not supersedes ADR-4". A denial that follows no verb is dropped.
fn place_denial(tokens: &mut Vec<Token>, denial: Token, language: Language) {
    let Some(at) = (clause_start(tokens)..tokens.len()).rfind(|&at| tokens[at].is_verb()) else {
        return;
    };
    if denial.range.start <= tokens[at].range.end + LONGEST_VERB_ENDING {
        tokens.insert(at, retyped(denial, Term::Not, language));
    }
}

/// A verb of replacing, active or passive, that has yet to find its place.
struct ReplacingVerb {
    token: Token,
    term: Term,
    language: Language,
}

impl ReplacingVerb {
    fn active(self) -> Token {
        retyped(self.token, Term::Supersedes, self.language)
    }

    fn passive(self) -> Token {
        if self.term.ends() {
            return self.token;
        }
        retyped(self.token, Term::Superseded, self.language)
    }
}

/// The indexes of the first and the last of some references in a row.
#[derive(Clone, Copy)]
struct Run {
    first: usize,
    last: usize,
}

fn place_verb(tokens: &mut Vec<Token>, verb: ReplacingVerb) {
    let Some(run) = last_run(tokens) else {
        tokens.push(verb.token);
        return;
    };
    if let Some(particle_at) = particle_after(tokens, run) {
        place_by_particle(tokens, verb, run, particle_at);
    } else if is_agent_before_verb(tokens, run) {
        tokens.insert(run.first - 1, verb.passive());
    } else {
        tokens.push(verb.token);
    }
}

/// The particle gives the direction. "ADR-9 により置換" becomes "superseded by ADR-9", and
/// "ADR-4 を置換" becomes "supersedes ADR-4".
fn place_by_particle(tokens: &mut Vec<Token>, verb: ReplacingVerb, run: Run, particle_at: usize) {
    // In "ADR-4 は この ADR により置換" the particle belongs to "this record", not to ADR-4.
    if tokens[particle_at - 1].is(Term::This) {
        tokens.push(Token {
            kind: TokenKind::Word,
            range: verb.token.range,
        });
        return;
    }
    let particle = tokens.remove(particle_at);
    if particle.is(Term::ByAfter) {
        tokens.insert(run.first, retyped(particle, Term::By, verb.language));
        tokens.insert(run.first, verb.passive());
    } else {
        tokens.insert(run.first, verb.active());
    }
}

/// The index of the particle that the tokens end in. Only "partly" may follow it.
fn particle_after(tokens: &[Token], run: Run) -> Option<usize> {
    let at = tokens.iter().rposition(|token| !token.is(Term::Partly))?;
    let is_particle = tokens[at].is(Term::ByAfter) || tokens[at].is(Term::ObjectAfter);
    (is_particle && at > run.last).then_some(at)
}

/// "Durch ADR-9 ersetzt" becomes "superseded by ADR-9".
fn is_agent_before_verb(tokens: &[Token], run: Run) -> bool {
    if tokens[run.last + 1..].len() > LONGEST_GAP_AFTER_AGENT {
        return false;
    }
    match tokens[..run.first].last().map(|token| &token.kind) {
        Some(TokenKind::Term(Term::By, language)) => language.grammar().agent_before_verb,
        _ => false,
    }
}

/// The last references of the open clause, such as "ADR-8, ADR-9 und ADR-10".
fn last_run(tokens: &[Token]) -> Option<Run> {
    let start = clause_start(tokens);
    let last = (start..tokens.len()).rfind(|&at| tokens[at].is_reference())?;
    let mut first = last;
    for at in (start..last).rev() {
        match tokens[at].kind {
            TokenKind::Reference(_) => first = at,
            TokenKind::Term(Term::And, _) | TokenKind::Comma | TokenKind::Bar => {}
            _ => break,
        }
    }
    Some(Run { first, last })
}

/// The index of the last verb or end of a clause, or of the first token within reach.
fn clause_start(tokens: &[Token]) -> usize {
    let furthest = tokens.len().saturating_sub(REACH);
    (furthest..tokens.len())
        .rfind(|&at| tokens[at].ends_clause() || tokens[at].is_verb())
        .unwrap_or(furthest)
}

fn retyped(token: Token, term: Term, language: Language) -> Token {
    Token {
        kind: TokenKind::Term(term, language),
        range: token.range,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_verb_moves_before_its_references() {
        crate::claims::examples::tokenize(&[
            ("ADR-9 により置換", "Superseded By <ADR-9>"),
            ("ADR-4 を置換", "Supersedes <ADR-4>"),
            ("ADR-4 を置換しない", "Not Supersedes <ADR-4>"),
            (
                "ADR-4 は この ADR により置換",
                "<ADR-4> 'は' This ByAfter '置換'",
            ),
            ("Durch ADR-9 ersetzt", "Superseded By <ADR-9>"),
            (
                "durch ADR-9 nun teilweise ersetzt",
                "Superseded By <ADR-9> 'nun' Partly",
            ),
            (
                "durch ADR-8, ADR-9 und ADR-10 ersetzt",
                "Superseded By <ADR-8> Comma <ADR-9> And <ADR-10>",
            ),
            ("by ADR-9 superseded", "By <ADR-9> Superseded"),
        ]);
    }
}
