//! Reads relations out of tokens, and decides whether each is a plain list of references.

use super::Mention;
use super::tokens::{Token, TokenKind};
use crate::id::Id;
use crate::text;
use crate::vocabulary::Verb;
use crate::vocabulary::{Language, Term};
use std::ops::Range;

/// How many tokens before a verb are looked at, which keeps a value of nothing but verbs linear.
const LONGEST_LEAD: usize = 200;

/// A verb with the references that follow it.
pub(super) struct Clause {
    pub(super) verb: Verb,
    pub(super) mentions: Vec<Mention>,
    /// Words other than references and their titles stand in it.
    pub(super) prose: bool,
    /// It says "in part" outright.
    pub(super) partly: bool,
    /// A prediction, which counts only in a proposed record.
    pub(super) tentative: bool,
    /// Where it stands in the value.
    pub(super) range: Range<usize>,
}

pub(super) struct Value<'a> {
    pub(super) text: &'a str,
    pub(super) tokens: &'a [Token],
    pub(super) own: &'a Id,
}

impl Value<'_> {
    /// The value of a relation field, which runs to its end.
    pub(super) fn field(&self, verb: Verb) -> Option<Clause> {
        let mut clause = self.clause(verb, &[], self.tokens)?;
        clause.range = 0..self.text.len();
        Some(clause)
    }

    /// The clauses from the token at `from` on. With `must_open`, only one that opens the value can be plain.
    pub(super) fn clauses(&self, from: usize, must_open: bool) -> Vec<Clause> {
        let tokens = self.tokens;
        let (mut clauses, mut start, mut at) = (Vec::new(), from, from);
        let mut follows_reference = false;
        while at < tokens.len() {
            if matches!(tokens[at].kind, TokenKind::Stop | TokenKind::Semicolon) {
                (start, follows_reference) = (at + 1, false);
            }
            let Some(verb) = self.verb_at(at) else {
                at += 1;
                continue;
            };
            start = start.max(at.saturating_sub(LONGEST_LEAD));
            let end = self.clause_end(at + 1);
            let (lead, tail) = (&tokens[start..at], &tokens[at + 1..end]);
            if let Some(mut clause) = self
                .is_own_claim(verb, lead)
                .then(|| self.clause(verb, lead, tail))
                .flatten()
            {
                // `Amends ADR-4, superseded by ADR-9` may tell the fate of ADR-4.
                let dangling = follows_reference
                    && verb == Verb::SupersededBy
                    && !lead.iter().any(|t| t.is(Term::And));
                clause.prose |= dangling || (must_open && (start > from || !clauses.is_empty()));
                let bounds = tokens[start..end]
                    .iter()
                    .filter(|token| !token.is_neutral());
                let first = bounds
                    .clone()
                    .map(|token| token.range.start)
                    .min()
                    .unwrap_or(0);
                let last = bounds.map(|token| token.range.end).max().unwrap_or(first);
                clause.range = first..with_closing_brackets(&tokens[start..end], first..last);
                clauses.push(clause);
            }
            // The words between the last reference and the next verb may be that verb's subject.
            let last = tail.iter().rposition(|token| token.reference().is_some());
            let sentence = tail
                .iter()
                .rposition(|token| matches!(token.kind, TokenKind::Semicolon));
            follows_reference = last > sentence;
            start = at + 1 + last.max(sentence).map_or(0, |last| last + 1);
            start = if last.is_none() && sentence.is_none() && tail.len() < 3 {
                at.min(start)
            } else {
                start
            };
            at = end;
        }
        clauses
    }

    /// The first run of references after a status word, and the index of the token after it.
    pub(super) fn first_run(&self, from: usize) -> (Vec<Mention>, usize) {
        let tokens = &self.tokens[from..];
        let other_verb = |token: &Token| {
            token
                .term()
                .is_some_and(|term| term.is_verb() && !term.ends())
        };
        let first = tokens
            .iter()
            .take_while(|token| !other_verb(token))
            .position(|token| token.reference().is_some());
        let Some(first) = first else {
            return (Vec::new(), from);
        };
        let (mut mentions, mut depth, mut end) = (Vec::new(), 0, first);
        for (at, token) in tokens.iter().enumerate().skip(first) {
            match &token.kind {
                TokenKind::Open => depth += 1,
                TokenKind::Close if depth > 0 => depth -= 1,
                _ if depth > 0 => {}
                TokenKind::Reference(reference) => {
                    mentions.push(Mention {
                        reference: (**reference).clone(),
                        beside: None,
                        bracketed: None,
                    });
                    end = at + 1;
                }
                TokenKind::Comma
                | TokenKind::Bar
                | TokenKind::Date(_)
                | TokenKind::Term(Term::And | Term::By | Term::Filler, _) => {}
                // A list's bullet.
                TokenKind::Dash
                    if self.text[..token.range.start]
                        .trim_end_matches(' ')
                        .ends_with('\n') => {}
                _ => break,
            }
        }
        (mentions, from + end)
    }

    fn verb_at(&self, at: usize) -> Option<Verb> {
        let TokenKind::Term(term, language) = self.tokens[at].kind else {
            return None;
        };
        // Without "by", `superseded ADR-4` may be the active verb in the past tense.
        let has_agent = || {
            let mut after = self.tokens[at + 1..].iter().take(12);
            let mut depth = 0;
            let agent = after.find(|token| {
                depth += i32::from(matches!(token.kind, TokenKind::Open))
                    - i32::from(matches!(token.kind, TokenKind::Close));
                depth <= 0
                    && (token.is(Term::By) || !(token.is_neutral() || token.is(Term::Partly)))
            });
            agent.is_some_and(|token| token.is(Term::By))
                || (term == Term::Superseded && language != Language::English)
        };
        Verb::of(term).filter(|_| !term.ends() || has_agent())
    }

    fn clause_end(&self, from: usize) -> usize {
        let (mut depth, mut semicolon) = (0, None);
        for at in from..self.tokens.len() {
            match self.tokens[at].kind {
                TokenKind::Open => depth += 1,
                TokenKind::Close if depth == 0 => return at,
                TokenKind::Close => depth -= 1,
                _ if depth > 0 => {}
                TokenKind::Stop => return at,
                TokenKind::Semicolon => semicolon = Some(at),
                _ if self.verb_at(at).is_some() => return semicolon.unwrap_or(at),
                _ => {}
            }
        }
        self.tokens.len()
    }

    /// Whether the words before a verb leave it a statement about this record, and a true one.
    fn is_own_claim(&self, verb: Verb, lead: &[Token]) -> bool {
        let mut words = lead
            .iter()
            .rev()
            .filter(|token| !token.is_neutral() && !token.is(Term::Partly));
        let near: Vec<&Token> = words.by_ref().take(3).collect();
        let denied = near.iter().take(2).any(|token| token.is(Term::Not))
            || near.first().is_some_and(|t| t.is(Term::Nothing));
        let about_another = near.first().is_some_and(|token| token.is(Term::Relative))
            || (!lead
                .iter()
                .rev()
                .take_while(|token| token.is_neutral())
                .any(|token| token.is(Term::This))
                && near
                    .iter()
                    .filter_map(|token| token.reference())
                    .any(|other| !self.is_own(other)));
        let predicted =
            verb == Verb::SupersededBy && near.iter().any(|token| token.is(Term::Maybe));
        !(denied || about_another || predicted)
    }

    fn is_own(&self, reference: &super::Reference) -> bool {
        !reference.foreign
            && reference
                .name
                .as_deref()
                .and_then(Id::numbered)
                .is_some_and(|id| id.key == self.own.key)
    }

    fn clause(&self, verb: Verb, lead: &[Token], tail: &[Token]) -> Option<Clause> {
        let opening = tail.iter().find(|token| !token.is_neutral())?;
        let opens_with_dash = matches!(tail[0].kind, TokenKind::Dash)
            && self.text[tail[0].range.clone()].starts_with(['—', '–', '-'])
            && tail
                .get(1)
                .is_some_and(|next| matches!(next.kind, TokenKind::Open));
        if opening.is(Term::Nothing) || opening.is(Term::Not) || opens_with_dash {
            return None;
        }
        let is_prose = |token: &Token| {
            !token.is_neutral() && token.reference().is_none_or(|other| !self.is_own(other))
        };
        let first = tail
            .iter()
            .position(|token| token.reference().is_some())
            .unwrap_or(tail.len());
        let partly = lead.iter().chain(tail).any(|token| token.is(Term::Partly));
        let prose = partly && !tail[first..].iter().any(|t| t.is(Term::Partly))
            || lead
                .iter()
                .any(|token| is_prose(token) && !token.is(Term::Notice))
            || tail[..first].iter().any(is_prose);
        let tentative = lead.iter().rev().take(4).any(|token| token.is(Term::Maybe));
        Some(Clause {
            verb,
            mentions: self.mentions(tail),
            prose,
            partly,
            tentative,
            range: 0..0,
        })
    }

    /// The text of `tokens` if they are one pair of brackets, but for punctuation after it.
    fn in_brackets(&self, tokens: &[Token]) -> Option<Box<str>> {
        let open = tokens
            .first()
            .filter(|token| matches!(token.kind, TokenKind::Open))?;
        let close = tokens
            .iter()
            .rposition(|token| matches!(token.kind, TokenKind::Close))?;
        if !tokens[close..].iter().all(Token::is_neutral) {
            return None;
        }
        Some(text::one_line(self.text.get(open.range.end..tokens[close].range.start)?).into())
    }

    /// The references that a clause is about, each with the words beside it.
    fn mentions(&self, tail: &[Token]) -> Vec<Mention> {
        let mut found: Vec<usize> = Vec::new();
        let (mut depth, mut cited_only) = (0, false);
        for (at, token) in tail.iter().enumerate() {
            match token.kind {
                TokenKind::Open => depth += 1,
                TokenKind::Close => depth = (depth - 1).max(0),
                // After a reference, these open a remark, whose own references are only cited.
                TokenKind::Term(term, _)
                    if depth == 0
                        && (term.is_verb()
                            || matches!(term, Term::See | Term::Relative | Term::Not)) =>
                {
                    cited_only |= !found.is_empty()
                        || matches!(
                            term,
                            Term::See | Term::Amends | Term::Extends | Term::Relates
                        );
                }
                TokenKind::Stop | TokenKind::Semicolon | TokenKind::Dash
                    if depth == 0 && !found.is_empty() =>
                {
                    let opens_item = tail
                        .get(at + 1)
                        .is_some_and(|next| next.reference().is_some())
                        && (matches!(token.kind, TokenKind::Semicolon)
                            || self.text[..token.range.start]
                                .trim_end_matches(' ')
                                .ends_with('\n'));
                    cited_only = !opens_item;
                }
                TokenKind::Reference(_) if !cited_only && (depth == 0 || found.is_empty()) => {
                    found.push(at)
                }
                _ => {}
            }
        }
        let ends = found.iter().skip(1).copied().chain([tail.len()]);
        let mention = |(&at, end): (&usize, usize)| {
            let reference = tail[at].reference()?.clone();
            // A path in brackets only repeats the reference.
            let key = |r: &super::Reference| {
                r.name
                    .as_deref()
                    .or(r.target.as_deref().map(crate::path::stem))
                    .map(|name| Id::parse(name).key)
            };
            let says_more = |t: &Token| {
                !t.is_neutral()
                    && t.reference()
                        .is_none_or(|other| key(other) != key(&reference))
            };
            let between = &tail[at + 1..end];
            let words = between
                .iter()
                .position(says_more)
                .zip(between.iter().rposition(says_more));
            let beside = words.map(|(first, last)| {
                let range = between[first].range.start..between[last].range.end;
                text::quote(self.text.get(range).unwrap_or("…")).into()
            });
            let path = between
                .iter()
                .filter_map(Token::reference)
                .find_map(|other| other.target.clone())
                .filter(|_| beside.is_none());
            Some(Mention {
                reference: super::Reference {
                    target: reference.target.clone().or(path),
                    ..reference
                },
                beside,
                bracketed: self.in_brackets(between),
            })
        };
        found.iter().zip(ends).filter_map(mention).collect()
    }
}

/// The end of `words`, moved past the brackets that they leave open.
fn with_closing_brackets(tokens: &[Token], words: Range<usize>) -> usize {
    let (mut open, mut end) = (0_usize, words.end);
    for token in tokens
        .iter()
        .filter(|token| token.range.start >= words.start)
    {
        match token.kind {
            TokenKind::Open if token.range.start < words.end => open += 1,
            TokenKind::Close if open > 0 => (open, end) = (open - 1, end.max(token.range.end)),
            _ => {}
        }
    }
    end
}
