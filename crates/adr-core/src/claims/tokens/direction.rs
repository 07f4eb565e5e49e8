//! Corrects a verb whose form points the wrong way, so that later rules can trust the form.

use super::{Token, TokenKind};
use crate::id::Id;
use crate::vocabulary::{Language, Term};

/// How many tokens after a verb may name a part of this record, as "the rule on rye in" does.
const LONGEST_OBJECT: usize = 8;

/// How many sentences of one value are made passive. A real one has one or two, and each costs a
/// pass over the tokens.
const MOST_TURNED: usize = 8;

/// `tokens` were read from `text`, which stands in the record `own`.
pub(in crate::claims) fn correct(tokens: &mut Vec<Token>, text: &str, own: &Id) {
    let mut turned = 0;
    // Turning a sentence moves the tokens after it, so the walk goes backwards.
    for at in (0..tokens.len()).rev() {
        let TokenKind::Term(term, language) = tokens[at].kind else {
            continue;
        };
        if term.ends() && is_past_tense(tokens, at, text, own) {
            tokens[at].kind = TokenKind::Term(Term::Supersedes, language);
        } else if term == Term::Supersedes
            && turned < MOST_TURNED
            && let Some(sentence) = successor_acts(tokens, at, text, own)
        {
            make_passive(tokens, sentence, language);
            turned += 1;
        }
    }
}

/// "Replaced ADR-4" says what this record did. "Superseded ADR-9" only lacks its "by", since a
/// record cannot have replaced a later one.
fn is_past_tense(tokens: &[Token], at: usize, text: &str, own: &Id) -> bool {
    let Some(reference) = tokens.get(at + 1).and_then(Token::reference) else {
        return false;
    };
    // In "follows the superseded ADR-4" the word is an adjective.
    let mut lead = tokens[..at].iter().rev().take(LONGEST_OBJECT);
    let nearest = lead.find(|token| token.ends_clause() || token.is_significant());
    let opens_sentence = nearest.is_none_or(Token::ends_clause);
    opens_sentence && may_be_active(&tokens[at], text) && !reference.is_later_than(own)
}

/// "Replaced" and "已取代" may be active. "Merged into" and "被取代" hold their own "by".
fn may_be_active(verb: &Token, text: &str) -> bool {
    let TokenKind::Term(_, language) = verb.kind else {
        return false;
    };
    let grammar = language.grammar();
    let word = &text[verb.range.clone()];
    let mut words_for_by = language.words().terms.by.iter();
    (grammar.passive_needs_by || grammar.agent_before_verb)
        && word.chars().all(char::is_alphabetic)
        && !words_for_by.any(|by| word.contains(by))
}

/// The indexes of the tokens of "ADR-9 supersedes this ADR".
#[derive(Clone, Copy)]
struct ActiveSentence {
    successor: usize,
    verb: usize,
    /// The words for this record.
    object: usize,
    /// They only own or point to what is replaced: "this ADR's rye rule", "this rule".
    object_is_part: bool,
}

fn successor_acts(tokens: &[Token], verb: usize, text: &str, own: &Id) -> Option<ActiveSentence> {
    let successor = subject_of(tokens, verb)?;
    if is_own(&tokens[successor], own) {
        return None;
    }
    let object = object_of(tokens, verb, own)?;
    let words = &text[tokens[object].range.clone()];
    let is_pronoun =
        tokens[object].is(Term::This) && words.bytes().all(|b| b.is_ascii_alphabetic());
    // In "Amends ADR-4. ADR-9 replaces it" the pronoun stands for ADR-4.
    if is_pronoun && tokens[..successor].iter().any(Token::is_reference) {
        return None;
    }
    // "This rule" is a part, but "this proposal" and "this proposed rota" are all of the record.
    let next = tokens.get(object + 1);
    let has_noun = next.is_some_and(|next| next.is_prose() && !next.is(Term::Proposed));
    let is_owner = text[tokens[object].range.end..].starts_with(['\'', '’', '的']);
    let has_part = tokens[object]
        .reference()
        .is_some_and(|own| own.part.is_some());
    Some(ActiveSentence {
        successor,
        verb,
        object,
        object_is_part: is_owner || has_part || (is_pronoun && has_noun),
    })
}

/// The index of the reference before a verb. Only words such as "now" and "partly" stand between.
fn subject_of(tokens: &[Token], verb: usize) -> Option<usize> {
    for at in (0..verb).rev().take(LONGEST_OBJECT) {
        match tokens[at].kind {
            TokenKind::Reference(_) => return Some(at),
            TokenKind::Term(Term::Filler | Term::Partly, _) => {}
            _ => return None,
        }
    }
    None
}

/// The index of the words for this record, unless the verb has another object first.
fn object_of(tokens: &[Token], verb: usize, own: &Id) -> Option<usize> {
    for (at, token) in tokens
        .iter()
        .enumerate()
        .skip(verb + 1)
        .take(LONGEST_OBJECT)
    {
        if token.is(Term::This) || is_own(token, own) {
            return Some(at);
        }
        let ends_object = matches!(token.kind, TokenKind::Comma | TokenKind::Term(Term::And, _));
        if ends_object || token.is_reference() || token.ends_clause() || token.is_verb() {
            return None;
        }
    }
    None
}

fn is_own(token: &Token, own: &Id) -> bool {
    token
        .reference()
        .is_some_and(|reference| reference.names(own))
}

/// "ADR-9 supersedes the rye rule of this ADR" becomes "the rye rule of this ADR superseded by
/// ADR-9".
fn make_passive(tokens: &mut Vec<Token>, sentence: ActiveSentence, language: Language) {
    let verb = &tokens[sentence.verb].range;
    let mut passive = Vec::new();
    passive.extend_from_slice(&tokens[sentence.successor + 1..sentence.verb]);
    passive.extend_from_slice(&tokens[sentence.verb + 1..sentence.object]);
    passive.push(Token {
        kind: if sentence.object_is_part {
            TokenKind::Word
        } else {
            TokenKind::Term(Term::This, language)
        },
        range: tokens[sentence.object].range.clone(),
    });
    for term in [Term::Superseded, Term::By] {
        passive.push(Token {
            kind: TokenKind::Term(term, language),
            range: verb.clone(),
        });
    }
    passive.push(tokens[sentence.successor].clone());
    tokens.splice(sentence.successor..=sentence.object, passive);
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::declare;

    const REPLACED: &str = "superseded | SupersededBy ADR-9 (own word)";

    #[test]
    fn a_past_tense_says_what_this_record_did() {
        declare(&[
            (
                "## Status\n\nReplaced ADR-4 on 2025-03-01.\n\nAccepted",
                "accepted | Supersedes ADR-4",
            ),
            ("> Superseded ADR-4.", "Supersedes ADR-4"),
            ("> 已取代 ADR-4", "Supersedes ADR-4"),
            ("Status: Superseded ADR-9", REPLACED),
            (
                "Status: Replaced by ADR-4",
                "superseded | SupersededBy ADR-4 (own word)",
            ),
            ("> Follows the superseded ADR-4", ""),
        ]);
    }

    #[test]
    fn the_successor_may_be_the_subject() {
        let in_part = "SupersededBy ADR-9 (prose)";
        declare(&[
            ("> ADR-9 supersedes this ADR.", REPLACED),
            ("> ADR-9 now replaces ADR-7.", REPLACED),
            ("> ADR-9 取代本决策", REPLACED),
            ("> ADR-9 supersedes the rye rule of this ADR.", in_part),
            (
                "> ADR-9 supersedes this rule.",
                "SupersededBy ADR-9 «rule» (prose)",
            ),
            (
                "> ADR-9 supersedes this ADR's rye rule.",
                "SupersededBy ADR-9 «s rye rule» (prose)",
            ),
            ("> ADR-9 may supersede this ADR.", ""),
            ("> If ADR-9 supersedes this ADR, we stop.", ""),
            ("> Amends ADR-4. ADR-9 replaces it.", "Amends ADR-4"),
        ]);
    }
}
