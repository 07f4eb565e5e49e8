//! Finds the status word of a value or of a banner.

use super::clause::{Extent, Value};
use super::tokens::{Token, TokenKind, first_sentence};
use crate::vocabulary::Term;

/// How many tokens of a template's list of choices are looked at: eight words and their separators.
const LONGEST_CHOICE: usize = 16;

/// How many tokens may name the phase before a word, as "Phases 1 and 2:" has five.
const LONGEST_PHASE: usize = 6;

/// How many tokens a banner's lead-in may have, as "Status update (2025-03-01):" has six.
const LONGEST_LEAD_IN: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct StatusWord {
    pub(crate) term: Term,
    /// The index of its token.
    pub(crate) at: usize,
    /// `Part` for "partly superseded" and its kin.
    pub(super) extent: Extent,
}

impl StatusWord {
    /// The tokens after the word.
    pub(super) fn rest(self, tokens: &[Token]) -> &[Token] {
        &tokens[self.at + 1..]
    }

    /// "Deprecated by ADR-9" names a successor. "Deprecated ADR-4" may say what this record did.
    pub(super) fn names_successor(self, tokens: &[Token]) -> bool {
        let TokenKind::Term(_, language) = tokens[self.at].kind else {
            return false;
        };
        let needs_by = language.grammar().passive_needs_by;
        let mut has_by = false;
        for token in self.rest(tokens) {
            if token.is_significant() {
                return token.is_reference() && (has_by || !needs_by);
            }
            has_by |= token.is(Term::By);
        }
        false
    }

    /// In "Deprecated fields are listed below" the word is only an adjective of what follows.
    fn stands_alone(self, tokens: &[Token]) -> bool {
        match self.rest(tokens).first() {
            Some(next) => !next.is_prose() && !next.is(Term::Is),
            None => true,
        }
    }
}

/// The word that gives the status in a status field, or in a paragraph of a Status section.
pub(crate) fn of_value(tokens: &[Token]) -> Option<StatusWord> {
    let Some(mut word) = opening_word(tokens, 0) else {
        return word_in_sentence(tokens);
    };
    if is_unfilled_template(&tokens[word.at..]) && !stands_before_choices(word.rest(tokens)) {
        return None;
    }
    while let Some(next) = word_after_arrow(tokens, word).or_else(|| next_in_history(tokens, word))
    {
        word = next;
    }
    Some(word)
}

/// Like [`of_value`], with the rules that need the text as well as the tokens.
pub(super) fn of_field(value: &Value) -> Option<StatusWord> {
    of_value(value.tokens)
        .or_else(|| word_after_phase(value))
        .or_else(|| choice_in_bold(value))
}

/// "Proposed | **Accepted** | Superseded".
fn choice_in_bold(value: &Value) -> Option<StatusWord> {
    if !is_unfilled_template(value.tokens) {
        return None;
    }
    let mut chosen = None;
    for (at, token) in value.tokens.iter().enumerate().take(LONGEST_CHOICE) {
        let is_bold = value.text[..token.range.start].ends_with("**")
            && value.text[token.range.end..].starts_with("**");
        if is_bold && chosen.replace(at).is_some() {
            return None;
        }
    }
    word_at(value.tokens, 0, chosen?)
}

/// The word of a banner that plainly retires the record, or a part of it: "Note: deprecated."
pub(super) fn of_banner(tokens: &[Token]) -> Option<StatusWord> {
    let start = lead_in_length(tokens);
    let offset = tokens[start..]
        .iter()
        .position(|token| token.is_significant() && !token.is(Term::Notice))?;
    let at = start + offset;
    let mut word = word_at(tokens, 0, at)?;
    if !word.term.ends() && word.term != Term::Archived {
        return None;
    }
    if word.extent == Extent::Whole && !word.stands_alone(tokens) {
        return None;
    }
    if names_a_scope(word.rest(tokens)) {
        word.extent = Extent::Part;
    }
    Some(word)
}

/// "Historical note:" opens a banner as "Note:" does.
fn lead_in_length(tokens: &[Token]) -> usize {
    let [first, second, rest @ ..] = tokens else {
        return 0;
    };
    if !matches!(first.kind, TokenKind::Word) || !second.is(Term::Notice) {
        return 0;
    }
    let marks = rest.iter().take(LONGEST_LEAD_IN);
    let colon = marks
        .take_while(|token| token.is_neutral())
        .position(|token| matches!(token.kind, TokenKind::Dash));
    colon.map_or(0, |colon| tokens.len() - rest.len() + colon)
}

/// Unlike a status field, a banner is prose, so "Superseded by ADR-9 for rye" names a scope.
fn names_a_scope(rest: &[Token]) -> bool {
    let next = first_sentence(rest).iter().find(|token| token.is_prose());
    next.is_some_and(|token| token.is(Term::Limit))
}

/// The status word that opens the tokens from `from` on, if one does.
fn opening_word(tokens: &[Token], from: usize) -> Option<StatusWord> {
    let offset = tokens[from..].iter().position(Token::is_significant)?;
    word_at(tokens, from, from + offset)
}

/// The token at `at` as a status word, in a phrase that starts at `from`.
fn word_at(tokens: &[Token], from: usize, at: usize) -> Option<StatusWord> {
    let term = tokens[at].status_term()?;
    // "Partly implemented" is in force as a whole. Only a word that retires can have a part.
    let extent = if term.ends() && has_partly_beside(&tokens[from..at], &tokens[at + 1..]) {
        Extent::Part
    } else {
        Extent::Whole
    };
    Some(StatusWord { term, at, extent })
}

/// "Partly superseded by ADR-9", or "Superseded by ADR-9 in part".
fn has_partly_beside(before: &[Token], after: &[Token]) -> bool {
    if before.iter().any(|token| token.is(Term::Partly)) {
        return true;
    }
    let next = after
        .iter()
        .take_while(|token| !token.ends_clause())
        .find(|token| token.is_prose());
    next.is_some_and(|token| token.is(Term::Partly))
}

/// In "Draft -> Accepted" the last word holds.
fn word_after_arrow(tokens: &[Token], word: StatusWord) -> Option<StatusWord> {
    let offset = word
        .rest(tokens)
        .iter()
        .take_while(|token| token.is_neutral())
        .position(|token| matches!(token.kind, TokenKind::Arrow))?;
    let next = opening_word(tokens, word.at + 1 + offset)?;
    next.stands_alone(tokens).then_some(next)
}

/// In "Proposed on 2025-01-06, accepted on 2025-03-01" the later step holds.
fn next_in_history(tokens: &[Token], word: StatusWord) -> Option<StatusWord> {
    let next = opening_word(tokens, word.at + 1)?;
    // "Accepted on 2025-01-06, review on 2026-01-06" goes backwards, and so is no history.
    let goes_forward = match word.term {
        Term::Proposed => next.term != Term::Proposed,
        Term::Accepted => next.term.ends() && next.extent == Extent::Whole,
        _ => false,
    };
    // "Accepted on 2025-01-06 (sunset on 2031-01-06)" is a remark, which may be about the future.
    let between = &tokens[word.at + 1..next.at];
    let mut marks = between.iter().rev();
    let last_bracket = marks.find(|token| matches!(token.kind, TokenKind::Open | TokenKind::Close));
    let is_remark = last_bracket.is_some_and(|token| matches!(token.kind, TokenKind::Open));
    if !goes_forward || (is_remark && next.term.ends()) {
        return None;
    }
    // More words may name a part, and a successor is read as a relation.
    let rest = first_sentence(next.rest(tokens));
    if next.term != Term::Accepted && rest.iter().any(Token::is_significant) {
        return None;
    }
    let mut dates = tokens.iter().filter_map(|token| match token.kind {
        TokenKind::Date(date) => date,
        _ => None,
    });
    let is_in_order = dates.next()? <= dates.next()?;
    is_in_order.then_some(next)
}

/// "Phase 1 implemented", "Tentatively accepted" and "Early draft". Such a value never retires a
/// record, since the words before may name a part.
fn word_after_phase(value: &Value) -> Option<StatusWord> {
    let tokens = value.tokens;
    let at = tokens
        .iter()
        .take(LONGEST_PHASE + 1)
        .position(|token| !may_name_phase(token))?;
    let word = word_at(tokens, 0, at)?;
    // Without a space, as in "待批准", the word before may be any prefix, even a denial.
    let is_apart = tokens[..at].last()?.range.end < tokens[at].range.start;
    // "Rollout: pending" and "Survey completed" are about the work, and not about the decision.
    let lead = value.text.get(..tokens[at].range.start)?.trim_end();
    let is_about_record = match word.term {
        Term::Accepted => lead.contains(|c: char| c.is_ascii_digit()) || lead.ends_with("ly"),
        Term::Proposed => at == 1,
        _ => false,
    };
    (is_apart && is_about_record && word.stands_alone(tokens)).then_some(word)
}

fn may_name_phase(token: &Token) -> bool {
    match token.kind {
        TokenKind::Word | TokenKind::Comma | TokenKind::Dash | TokenKind::Bar => true,
        TokenKind::Term(term, _) => matches!(term, Term::And | Term::Partly | Term::Filler),
        _ => false,
    }
}

/// "Both steps are now implemented." Such a sentence never retires a record, since its subject may
/// be anything.
fn word_in_sentence(tokens: &[Token]) -> Option<StatusWord> {
    let mut follows_is = false;
    for (at, token) in first_sentence(tokens).iter().enumerate() {
        if follows_is && let Some(term @ (Term::Accepted | Term::Proposed)) = token.term() {
            let extent = Extent::Whole;
            return Some(StatusWord { term, at, extent });
        }
        if casts_doubt(token) {
            return None;
        }
        follows_is = token.is(Term::Is);
    }
    None
}

/// "Once the oven is approved" is a condition, and "ADR-4 is accepted" is about another record.
fn casts_doubt(token: &Token) -> bool {
    token.is_reference() || matches!(token.term(), Some(Term::Not | Term::Maybe | Term::Nothing))
}

/// In "Accepted [Proposed, Accepted, Rejected]" no comma ties the first word to the list.
fn stands_before_choices(rest: &[Token]) -> bool {
    let [first, separator, ..] = rest else {
        return false;
    };
    first.status_term().is_some() && matches!(separator.kind, TokenKind::Comma | TokenKind::Bar)
}

/// "Proposed | Accepted | Superseded", left as the template had it.
fn is_unfilled_template(tokens: &[Token]) -> bool {
    let mut choices = Vec::new();
    let mut has_bar = false;
    for token in tokens.iter().take(LONGEST_CHOICE) {
        match (&token.kind, token.status_term()) {
            (TokenKind::Bar, _) => has_bar = true,
            (TokenKind::Comma, _) => {}
            // "Deprecated / Superseded" says one thing twice.
            (_, Some(term)) if term.ends() => choices.push(Term::Superseded),
            (_, Some(term)) => choices.push(term),
            (_, None) => break,
        }
    }
    choices.dedup();
    match choices.len() {
        0 | 1 => false,
        // "Proposed / Accepted" is a choice, but "Accepted, deprecated" may be a history.
        2 => has_bar && choices.contains(&Term::Proposed),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::declare;

    #[test]
    fn a_value_opens_with_its_word() {
        let in_part = "superseded in part | SupersededBy ADR-9 (own word, in part)";
        declare(&[
            ("Status: Partly superseded by ADR-9", in_part),
            ("Status: Superseded by ADR-9 in part", in_part),
            ("Status: Partly implemented", "accepted"),
            ("Status: Draft -> Accepted", "accepted"),
            (
                "Status: Deprecated by ADR-9",
                "deprecated | SupersededBy ADR-9 (own word)",
            ),
            ("Status: Deprecated ADR-9", "deprecated"),
        ]);
    }

    #[test]
    fn a_sentence_can_accept_but_not_retire() {
        declare(&[
            ("Status: Both steps are now implemented.", "accepted"),
            ("Status: Both steps are now deprecated.", "unread"),
            ("Status: Once the oven is approved", "unread"),
            ("Status: ADR-4 is accepted", "unread"),
        ]);
    }

    #[test]
    fn a_phase_may_stand_before_the_word() {
        declare(&[
            ("Status: Phase 1 implemented", "accepted"),
            ("Status: Steps 1 and 2: done (v0.3)", "accepted"),
            ("Status: Tentatively accepted", "accepted"),
            ("Status: Survey completed", "unread"),
            ("Status: Early draft", "proposed"),
            ("Status: Phase 1 deprecated", "unread"),
            ("Status: Phase 1 not implemented", "unread"),
            ("Status: Rollout: pending", "unread"),
        ]);
    }

    #[test]
    fn the_later_step_of_a_dated_history_holds() {
        declare(&[
            (
                "Status: Proposed on 2025-01-06, accepted on 2025-03-01",
                "accepted",
            ),
            (
                "Status: 2025-01-06 proposed; 2025-03-01 rejected",
                "rejected",
            ),
            (
                "Status: Accepted 2025-01-06, deprecated 2025-03-01",
                "deprecated",
            ),
            (
                "Status: Proposed on 2025-03-01, rejected on 2025-01-06",
                "proposed",
            ),
            (
                "Status: Accepted on 2025-01-06, review on 2026-01-06",
                "accepted",
            ),
            (
                "Status: Accepted on 2025-01-06 (sunset on 2031-01-06)",
                "accepted",
            ),
            (
                "Status: Accepted 2025-01-06, deprecated 2025-03-01 for rye",
                "accepted",
            ),
        ]);
    }

    #[test]
    fn a_list_of_choices_is_no_status() {
        declare(&[
            ("Status: Proposed | Accepted | Superseded", "unread"),
            ("Status: Proposed / Accepted", "unread"),
            (
                "Status: Accepted [Proposed, Accepted, Rejected]",
                "accepted",
            ),
            ("Status: Proposed | **Accepted** | Superseded", "accepted"),
            ("Status: Deprecated / Superseded", "deprecated"),
            ("Status: Accepted, deprecated", "accepted"),
        ]);
    }

    #[test]
    fn a_banner_must_speak_of_the_record() {
        declare(&[
            ("> Note: deprecated.", "deprecated"),
            ("> Historical note: deprecated.", "deprecated"),
            ("> Deprecated fields are listed below", ""),
            (
                "> Superseded by ADR-9 for rye",
                "superseded in part | SupersededBy ADR-9 (own word, in part)",
            ),
        ]);
    }
}
