//! Picks the references in a tail that its verb is about, each with the words beside it.

use super::Value;
use crate::claims::tokens::{Token, TokenKind};
use crate::claims::{Mention, Reference};
use crate::text;
use crate::vocabulary::Term;

/// What the references at some point of a tail are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stretch {
    /// Objects of the verb.
    List,
    /// Only cited.
    Remark,
}

/// `verb_start` is where the verb stands in the text.
pub(super) fn in_tail(value: &Value, tail: &[Token], verb_start: usize) -> Vec<Mention> {
    let mut objects = objects(value, tail);
    // In "ADR-4 (規則を上書き), ADR-5" the verb follows its object, and the list goes on without it.
    if objects
        .first()
        .is_some_and(|&at| tail[at].range.start < verb_start)
    {
        objects.retain(|&at| tail[at].range.start < verb_start);
    }
    let mut mentions = Vec::with_capacity(objects.len());
    for (index, &at) in objects.iter().enumerate() {
        let next = objects.get(index + 1).copied().unwrap_or(tail.len());
        if let Some(reference) = tail[at].reference() {
            mentions.push(mention(value, reference, &tail[at + 1..next]));
        }
    }
    mentions
}

/// The indexes of the references that the verb is about.
fn objects(value: &Value, tail: &[Token]) -> Vec<usize> {
    let mut objects = Vec::new();
    let mut depth = 0_usize;
    let mut stretch = Stretch::List;
    for (at, token) in tail.iter().enumerate() {
        let is_first = objects.is_empty();
        match token.kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth = depth.saturating_sub(1),
            // "The rota (ADR-4)" has its object in brackets. "ADR-4 (after ADR-3)" cites ADR-3.
            TokenKind::Reference(_) if stretch == Stretch::List && (depth == 0 || is_first) => {
                objects.push(at);
            }
            _ if depth > 0 => {}
            TokenKind::Term(term, _) if only_cites(term) => stretch = Stretch::Remark,
            _ if is_first => {}
            TokenKind::Term(term, _) if turns_away(term) => stretch = Stretch::Remark,
            TokenKind::Stop | TokenKind::Semicolon | TokenKind::Dash => {
                stretch = stretch_after_break(value, token, tail.get(at + 1));
            }
            _ => {}
        }
    }
    objects
}

/// "Supersedes: see ADR-4" and "Supersedes: amends ADR-4" replace nothing.
fn only_cites(term: Term) -> bool {
    matches!(
        term,
        Term::See | Term::Amends | Term::Extends | Term::Relates
    )
}

/// After an object, these open a remark: "ADR-4, which follows ADR-3", or "ADR-4, not ADR-3".
fn turns_away(term: Term) -> bool {
    term.is_verb() || matches!(term, Term::Relative | Term::Not)
}

/// "ADR-4; ADR-5" goes on with the list, as a bullet on a new line does. "ADR-4 — ADR-3 stays"
/// opens a remark.
fn stretch_after_break(value: &Value, mark: &Token, next: Option<&Token>) -> Stretch {
    if !next.is_some_and(Token::is_reference) {
        return Stretch::Remark;
    }
    if matches!(mark.kind, TokenKind::Semicolon) || value.opens_line(mark) {
        return Stretch::List;
    }
    Stretch::Remark
}

/// `after` runs from the reference to the next object.
fn mention(value: &Value, reference: &Reference, after: &[Token]) -> Mention {
    let beside = words_beside(value, reference, after);
    let mut reference = reference.clone();
    // In "ADR-4 (0004-rota.md)" the path only repeats the reference, and tells which file it means.
    if beside.is_none() && reference.target.is_none() {
        let mut repeats = after.iter().filter_map(Token::reference);
        reference.target = repeats.find_map(|repeat| repeat.target.clone());
    }
    Mention {
        reference,
        beside,
        bracketed: text_in_brackets(value, after),
    }
}

/// The text from the first to the last token that says more than the reference did.
fn words_beside(value: &Value, reference: &Reference, after: &[Token]) -> Option<Box<str>> {
    let first = after.iter().find(|token| says_more(token, reference))?;
    let last = after.iter().rfind(|token| says_more(token, reference))?;
    // Tokens that were brought into English order may give a range that runs backwards.
    let words = value.text.get(first.range.start..last.range.end);
    Some(text::quote(words.unwrap_or("…")).into())
}

fn says_more(token: &Token, reference: &Reference) -> bool {
    match token.reference() {
        Some(other) => {
            other.written_id().map(|id| id.key) != reference.written_id().map(|id| id.key)
        }
        None => !token.is_neutral(),
    }
}

/// The text of `tokens` if they are one pair of brackets, but for punctuation after it.
pub(super) fn text_in_brackets(value: &Value, tokens: &[Token]) -> Option<Box<str>> {
    let open = tokens.first()?;
    if !matches!(open.kind, TokenKind::Open) {
        return None;
    }
    let close = tokens
        .iter()
        .rposition(|token| matches!(token.kind, TokenKind::Close))?;
    if !tokens[close..].iter().all(Token::is_neutral) {
        return None;
    }
    let inside = value.text.get(open.range.end..tokens[close].range.start)?;
    Some(text::one_line(inside).into())
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::declare;

    #[test]
    fn references_in_a_remark_are_only_cited() {
        declare(&[
            ("Supersedes: the rota (ADR-4)", "Supersedes ADR-4 (prose)"),
            (
                "Supersedes: ADR-4 (after ADR-3)",
                "Supersedes ADR-4 «after ADR-3»",
            ),
            ("Supersedes: see ADR-4", "Supersedes (prose)"),
            ("Supersedes: amends ADR-4", "Supersedes (prose)"),
            (
                "Supersedes: ADR-4, which follows ADR-3",
                "Supersedes ADR-4 «which follows ADR-3»",
            ),
            (
                "Supersedes: ADR-4, not ADR-3",
                "Supersedes ADR-4 «not ADR-3»",
            ),
            (
                "Supersedes: ADR-4 — ADR-3 stays",
                "Supersedes ADR-4 «ADR-3 stays»",
            ),
            ("Supersedes: ADR-4; ADR-5", "Supersedes ADR-4 ADR-5"),
            ("Supersedes:\n- ADR-4\n- ADR-5", "Supersedes ADR-4 ADR-5"),
        ]);
    }

    #[test]
    fn a_remark_is_about_one_reference() {
        declare(&[
            (
                "> ADR-4 (規則を上書き), ADR-5",
                "Supersedes ADR-4 «規則を上書き), ADR-5»",
            ),
            ("> ADR-3, ADR-4 (規則を上書き)", ""),
            (
                "Related: ADR-3 (overridden), ADR-4",
                "Relates ADR-3 «overridden» ADR-4",
            ),
        ]);
    }

    #[test]
    fn a_path_in_brackets_repeats_its_reference() {
        declare(&[(
            "Supersedes: ADR-4 (0004-rota.md)",
            "Supersedes ADR-4 at 0004-rota.md",
        )]);
    }
}
