//! One verb, and the words around it.

use super::paragraphs::{Paragraph, Shape};
use super::tokens::{Kind, Token};
use super::{Saying, Sentence, Text, is_later};
use crate::Record;
use crate::doubts::{Extent, Strength};
use crate::vocabulary::Language;
use crate::vocabulary::changes::{self, Force, Word};

/// In bytes. A scope is written into a header, where more than a line of it would be prose.
const LONGEST_SCOPE: usize = 80;

/// What the rest of its paragraph tells of a sentence.
pub(super) struct Setting<'a> {
    /// The record that opens the paragraph, as in "ADR-4: the rota. We drop its night rule."
    pub(super) topic: Option<Token<'a>>,
    /// The last record of the sentence before.
    pub(super) last_named: Option<Token<'a>>,
    /// The first record of the paragraph that was written after its own.
    pub(super) later: Option<Record<'a>>,
    /// A later record stands outside brackets, as in "see ADR-9", and so is more than a source.
    pub(super) points_on: bool,
    /// The paragraph says that something still holds.
    pub(super) keeps_a_part: bool,
    pub(super) shape: Shape,
    /// How many tokens the paragraph has.
    pub(super) length: usize,
}

impl<'a> Setting<'a> {
    pub(super) fn of(
        text: &Text<'a, '_>,
        paragraph: &Paragraph,
        sentences: &[Sentence<'a>],
    ) -> Self {
        let tokens = sentences.iter().flat_map(|sentence| &sentence.tokens);
        let first = tokens.clone().find(|token| token.kind != Kind::Dash);
        let mut named = tokens.clone().flat_map(|token| token.named.iter().copied());
        Self {
            topic: first.filter(|first| first.kind == Kind::Record).cloned(),
            last_named: None,
            later: named.find(|&other| is_later(other, text.record)),
            points_on: sentences
                .iter()
                .flat_map(|sentence| outside_brackets(&sentence.tokens))
                .any(|token| {
                    token
                        .named
                        .iter()
                        .any(|&other| is_later(other, text.record))
                }),
            keeps_a_part: tokens.clone().any(|token| token.is(Word::Stands)),
            shape: paragraph.shape,
            length: tokens.count(),
        }
    }

    /// Moves on to the sentence after this one.
    pub(super) fn pass(&mut self, tokens: &[Token<'a>]) {
        self.last_named = tokens
            .iter()
            .rfind(|token| token.kind == Kind::Record)
            .cloned();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Voice {
    Active,
    Passive,
    /// "The superseded rule", or another use that says nothing of a record.
    Adjective,
}

pub(super) struct Clause<'c, 'a> {
    text: &'c Text<'a, 'c>,
    pub(super) own: Record<'a>,
    /// All of the sentence before the verb.
    pub(super) before: &'c [Token<'a>],
    pub(super) verb: &'c Token<'a>,
    /// All of the sentence after the verb.
    pub(super) after: &'c [Token<'a>],
    pub(super) setting: &'c Setting<'a>,
}

impl<'c, 'a> Clause<'c, 'a> {
    pub(super) fn new(
        text: &'c Text<'a, 'c>,
        tokens: &'c [Token<'a>],
        verb: usize,
        setting: &'c Setting<'a>,
    ) -> Self {
        Self {
            text,
            own: text.record,
            before: &tokens[..verb],
            verb: &tokens[verb],
            after: &tokens[verb + 1..],
            setting,
        }
    }

    pub(super) fn force(&self) -> Force {
        match self.verb.word() {
            Some(Word::Active(force) | Word::Passive(force)) => force,
            Some(Word::Lapsed) => Force::Outright,
            _ => Force::Loose,
        }
    }

    pub(super) fn written(&self, token: &Token) -> &'c str {
        &self.text.file[token.range.clone()]
    }

    pub(super) fn language(&self) -> Language {
        changes::verb(self.written(self.verb)).map_or(Language::English, |verb| verb.language)
    }

    pub(super) fn voice(&self) -> Voice {
        let previous = self.before.iter().rfind(|token| !token.is_slight());
        let next = self.after.first().map(|token| token.kind);
        let follows = |word| previous.is_some_and(|token| token.is(word));
        let is_english = self.language() == Language::English;
        if self.verb.is(Word::Moved) {
            return Voice::Passive;
        }
        // "The writer no longer holds the lock"
        if self.verb.is(Word::Lapsed) && is_english && next == Some(Kind::Known(Word::Article)) {
            return Voice::Adjective;
        }
        let follows_determiner =
            follows(Word::Article) || previous.is_some_and(|token| token.kind == Kind::Possessive);
        if matches!(self.verb.word(), Some(Word::Active(_))) {
            // "The updates" and "a superseding record", but "a replacement for".
            if is_english && follows_determiner && !self.written(self.verb).contains(' ') {
                return Voice::Adjective;
            }
            // "ADR-4 wird durch dieses ADR ersetzt", and the slip "supersede by ADR-9".
            let is_turned = self.agent_before().is_some()
                || (!is_english
                    && follows(Word::Is)
                    && !self.written(self.verb).starts_with(crate::text::is_cjk))
                || (next == Some(Kind::Known(Word::By))
                    && self.after.get(1).is_some_and(Token::is_reference));
            return if is_turned {
                Voice::Passive
            } else {
                Voice::Active
            };
        }
        // "Has replaced" is active, and "has been replaced" is not.
        let is_perfect =
            previous.is_some_and(|token| ["has", "have", "had"].contains(&self.written(token)));
        if (follows(Word::Is) && !is_perfect) || !is_english {
            return Voice::Passive;
        }
        if follows_determiner || follows(Word::Of) {
            return Voice::Adjective;
        }
        // "ADR-9 replaced the rota"
        let has_object = matches!(
            next,
            Some(
                Kind::Record
                    | Kind::Foreign
                    | Kind::Other
                    | Kind::Known(Word::Article | Word::Pointer | Word::ThisRecord)
            )
        );
        match self.verb.word() {
            Some(Word::Passive(_)) if has_object => Voice::Active,
            Some(Word::Lapsed)
                if next == Some(Kind::Other) && !self.written(self.verb).contains(' ') =>
            {
                Voice::Adjective
            }
            _ => Voice::Passive,
        }
    }

    /// The index of the "durch" of "durch ADR-9 ersetzt", in the languages that put it there.
    pub(super) fn agent_before(&self) -> Option<usize> {
        let is_possible = self.language().words().grammar.agent_before_verb
            || self.written(self.verb).starts_with(crate::text::is_cjk);
        if !is_possible {
            return None;
        }
        let start = self.start_of_phrase(self.before.len());
        let by = self.before[start..]
            .iter()
            .position(|token| token.is(Word::By))?;
        // In "die Regel von ADR-4 wird ersetzt", "von" names no agent.
        let agent = &self.before[start + by..];
        if agent.iter().any(|token| token.is(Word::Is)) {
            return agent
                .iter()
                .rposition(|token| token.is(Word::By))
                .filter(|&last| last > 0)
                .map(|last| start + by + last);
        }
        Some(start + by)
    }

    /// The index at which the words that end at `end` start: after the last comma, dash or bracket that holds them.
    pub(super) fn start_of_phrase(&self, end: usize) -> usize {
        start_after(&self.before[..end], |kind| {
            matches!(kind, Kind::Comma | Kind::Dash | Kind::Semicolon)
        })
    }

    /// The same, but past commas.
    pub(super) fn start_of_clause(&self) -> usize {
        start_after(self.before, |kind| {
            matches!(kind, Kind::Dash | Kind::Semicolon)
        })
    }

    /// The record that "it" or "that rule" points back to.
    pub(super) fn antecedent(&self) -> Option<&'c Token<'a>> {
        let in_sentence = self.before.iter().rfind(|token| token.kind == Kind::Record);
        self.setting
            .topic
            .as_ref()
            .or(in_sentence)
            .or(self.setting.last_named.as_ref())
    }

    /// Whether the clause has a word such as "partly" or "only".
    pub(super) fn is_limited(&self) -> bool {
        let before = &self.before[self.start_of_clause()..];
        let after = self
            .after
            .iter()
            .take_while(|token| token.kind != Kind::Semicolon);
        let mut words = before.iter().chain(after);
        words
            .any(|token| token.is(Word::Partly) || self.written(token).eq_ignore_ascii_case("only"))
    }

    /// The extent of a record that stands alone as the verb's object or subject.
    pub(super) fn whole_unless_limited(&self) -> Extent {
        if self.is_limited() || self.setting.keeps_a_part {
            return Extent::Part { scope: None };
        }
        Extent::Whole
    }

    /// The part that these words name. They give a scope only if it can be read apart from its sentence.
    pub(super) fn part(&self, mut words: &[Token]) -> Extent {
        // The "section" of "section 3" limits, and is a part of the scope too.
        while let [first, rest @ ..] = words
            && is_joint(first)
            && !rest.first().is_some_and(|next| {
                first.is(Word::Limit) && self.written(next).starts_with(char::is_numeric)
            })
        {
            words = rest;
        }
        while let [rest @ .., last] = words
            && (is_joint(last) || last.is(Word::Article))
        {
            words = rest;
        }
        let ([first, .., last] | [first @ last]) = words else {
            return Extent::Part { scope: None };
        };
        let leans_on_sentence = words.iter().any(|token| {
            token.is_reference()
                || matches!(
                    token.kind,
                    Kind::Dash | Kind::Open | Kind::Close | Kind::Semicolon
                )
                || matches!(
                    token.word(),
                    Some(Word::Here | Word::ThisRecord | Word::Pointer | Word::Is | Word::Stands)
                )
        });
        let written = self
            .text
            .file
            .get(first.range.start..last.range.end)
            .unwrap_or_default();
        let scope = super::quote_lines(written).replace("**", "");
        let is_fragment = first.is(Word::Will)
            || last.is(Word::Will)
            || (scope.len() <= "as".len() && !scope.contains(char::is_numeric));
        let is_usable = !leans_on_sentence && !is_fragment && scope.len() <= LONGEST_SCOPE;
        Extent::Part {
            scope: is_usable.then_some(scope),
        }
    }

    /// That the records which `old` names are replaced, by `new` if that is known.
    pub(super) fn says_of(
        &self,
        old: &Token<'a>,
        new: Option<Record<'a>>,
        extent: &Extent,
        strength: Strength,
    ) -> Vec<Saying<'a>> {
        let extent = match (&old.part, extent.scope()) {
            (Some(part), None) => Extent::Part {
                scope: Some(part.to_string()),
            },
            // "ADR-4 §Decision 3"
            (Some(part), Some(scope)) if scope.starts_with(|c: char| c.is_ascii_digit()) => {
                Extent::Part {
                    scope: Some(format!("{part} {scope}")),
                }
            }
            _ => extent.clone(),
        };
        // Nothing tells which of the files that share the number is meant.
        let strength = if old.named.len() > 1 {
            Strength::Weak
        } else {
            strength
        };
        let sayings = old.named.iter().map(|&old| Saying {
            old,
            new,
            ..self.says_of_own(None, extent.clone(), strength)
        });
        sayings.collect()
    }

    /// That the record which holds the sentence is replaced.
    pub(super) fn says_of_own(
        &self,
        new: Option<Record<'a>>,
        extent: Extent,
        strength: Strength,
    ) -> Saying<'a> {
        // The words around a verb that may mean something else are no scope to write into a header.
        let extent = match strength {
            Strength::Weak => Extent::Part { scope: None },
            Strength::Fair | Strength::Strong => extent,
        };
        Saying {
            old: self.own,
            new,
            extent,
            strength,
            needs_note: false,
            is_loose: self.force() == Force::Loose,
            is_limited: self.is_limited(),
            at: self.verb.range.start,
        }
    }

    /// The same, if the sentence stands in a note that was added later.
    pub(super) fn says_in_a_note(&self, new: Option<Record<'a>>, extent: Extent) -> Saying<'a> {
        Saying {
            needs_note: true,
            ..self.says_of_own(new, extent, Strength::Weak)
        }
    }

    pub(super) fn names_an_earlier(&self, token: &Token) -> bool {
        token.named.iter().any(|&named| is_later(self.own, named))
    }

    pub(super) fn names_a_later(&self, token: &Token) -> bool {
        token.named.iter().any(|&named| is_later(named, self.own))
    }
}

/// The one record that a token names.
pub(super) fn sole<'a>(token: &Token<'a>) -> Option<Record<'a>> {
    match token.named[..] {
        [record] => Some(record),
        _ => None,
    }
}

/// The tokens that stand in no brackets.
pub(super) fn outside_brackets<'c, 'a>(tokens: &'c [Token<'a>]) -> Vec<&'c Token<'a>> {
    let mut depth = 0_usize;
    let mut outside = Vec::new();
    for token in tokens {
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ if depth == 0 => outside.push(token),
            _ => {}
        }
    }
    outside
}

/// The index after the last boundary that lies in no closed brackets, or after the bracket that is still open.
fn start_after(tokens: &[Token], is_boundary: impl Fn(Kind) -> bool) -> usize {
    let mut depth = 0_usize;
    for (at, token) in tokens.iter().enumerate().rev() {
        match token.kind {
            Kind::Close => depth += 1,
            Kind::Open if depth == 0 => return at + 1,
            Kind::Open => depth -= 1,
            kind if depth == 0 && is_boundary(kind) => return at + 1,
            _ => {}
        }
    }
    0
}

/// A word that joins a scope to its verb or its record.
fn is_joint(token: &Token) -> bool {
    token.is_slight()
        || matches!(
            token.kind,
            Kind::Possessive | Kind::Comma | Kind::Open | Kind::Close | Kind::Dash
        )
        || matches!(
            token.word(),
            Some(
                Word::Of
                    | Word::Is
                    | Word::Limit
                    | Word::And
                    | Word::By
                    | Word::Pointer
                    | Word::Relative
                    | Word::ObjectAfter
            )
        )
}
