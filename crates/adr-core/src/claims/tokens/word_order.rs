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

/// The particles that mark the subject of a sentence in Japanese and in Korean.
const SUBJECT_PARTICLES: [&str; 3] = ["が", "가", "이"];

pub(super) fn normalise(tokens: Vec<Token>, text: &str) -> Vec<Token> {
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
                place_verb(&mut ordered, verb, text);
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

fn place_verb(tokens: &mut Vec<Token>, verb: ReplacingVerb, text: &str) {
    let Some(run) = last_run(tokens) else {
        tokens.push(verb.token);
        return;
    };
    let particle = particle_after(tokens, run);
    if is_actor(tokens, run, particle, text) {
        place_after_object(tokens, verb, run);
    } else if particle.is_some() && is_in_an_aside(&tokens[run.last + 1..]) {
        tokens.push(Token {
            kind: TokenKind::Word,
            range: verb.token.range,
        });
    } else if let Some(particle_at) = particle {
        place_by_particle(tokens, verb, run, particle_at);
    } else if is_agent_before_verb(tokens, run) {
        tokens.insert(run.first - 1, verb.passive());
    } else {
        tokens.push(verb.token);
    }
}

/// In "ADR-9 が規則を置換" and "ADR-9 により規則を置換" the reference does the replacing.
fn is_actor(tokens: &[Token], run: Run, last_particle: Option<usize>, text: &str) -> bool {
    // Without an object, the verb may be a part of a noun, as in "上書き後" (after overwriting).
    if !last_particle.is_some_and(|at| tokens[at].is(Term::ObjectAfter)) {
        return false;
    }
    let Some(next) = tokens.get(run.last + 1) else {
        return false;
    };
    let word = &text[next.range.clone()];
    if matches!(next.kind, TokenKind::Word) {
        // A Korean particle ends its word, so "이전" (earlier) holds none.
        let is_korean = word.starts_with(|c| ('가'..='힣').contains(&c));
        let mut particles = SUBJECT_PARTICLES.iter();
        return particles
            .any(|particle| word == *particle || (!is_korean && word.starts_with(particle)));
    }
    // The "に" of "における" (in) is no particle of its own.
    let goes_on = word.chars().count() == 1
        && text[next.range.end..].starts_with(|c| ('ぁ'..='ゖ').contains(&c));
    next.is(Term::ByAfter) && !goes_on
}

/// "ADR-9 が規則を置換" becomes "規則 superseded by ADR-9", which is prose. Only an object that is
/// this record, and no more, leaves the clause plain.
fn place_after_object(tokens: &mut Vec<Token>, verb: ReplacingVerb, run: Run) {
    let mut object = tokens.split_off(run.last + 1);
    let actors = tokens.split_off(run.first);
    let by = retyped(object[0].clone(), Term::By, verb.language);
    if let [particle, this, marker] = &object[..]
        && (particle.is(Term::ByAfter) || particle.range.len() == "が".len())
        && this.is(Term::This)
        && marker.is(Term::ObjectAfter)
    {
        object = vec![this.clone()];
    }
    tokens.extend(object);
    tokens.extend([verb.passive(), by]);
    tokens.extend(actors);
}

/// In "追記 (ADR-9 時点) 規則を撤回" the reference only dates the remark, and is not the verb's
/// object. `after` holds the tokens after it.
fn is_in_an_aside(after: &[Token]) -> bool {
    let bracket = after
        .iter()
        .position(|token| matches!(token.kind, TokenKind::Open | TokenKind::Close));
    // In "規則 (ADR-4) を置換" the particle follows the bracket at once.
    bracket.is_some_and(|at| {
        matches!(after[at].kind, TokenKind::Close)
            && after[at + 1..]
                .iter()
                .any(|token| matches!(token.kind, TokenKind::Word))
    })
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
    // In "ADR-3, ADR-4 (規則を上書き)" the remark is about ADR-4 alone.
    let mut after = tokens[last..].iter().rev();
    let bracket = after.find(|token| matches!(token.kind, TokenKind::Open | TokenKind::Close));
    if bracket.is_some_and(|token| matches!(token.kind, TokenKind::Open)) {
        return Some(Run { first: last, last });
    }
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
    fn the_successor_may_act() {
        let in_part = "SupersededBy ADR-9 (prose)";
        crate::claims::examples::declare(&[
            ("> ADR-9 が規則を置換", in_part),
            ("> ADR-9 により規則を置換", in_part),
            ("> ADR-9가 규칙을 대체함", in_part),
            (
                "> ADR-9 がこの ADR を置換",
                "superseded | SupersededBy ADR-9 (own word)",
            ),
            (
                "> ADR-4 における規則を置換",
                "Supersedes ADR-4 «における規則»",
            ),
            ("> 追記 (ADR-9 時点) 規則を撤回", ""),
        ]);
    }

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
