//! The passages of a record that is served in full, in the order of serving.

use super::excerpts::LONGEST_EXCERPT;
use adr_core::{Body, ChangeKind, Part, Passage};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// What an excerpt is taken from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Decision,
    Change,
    Context,
    Alternatives,
    Consequences,
    Summary,
    Binding,
}

impl Origin {
    /// The value of [`super::Entry::part`].
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Decision => "decision",
            Self::Change => "change",
            Self::Context => "context",
            Self::Alternatives => "alternatives",
            Self::Consequences => "consequences",
            Self::Summary => "summary",
            Self::Binding => "binding",
        }
    }
}

/// Words that are given whole.
pub(super) struct Quotation<'a> {
    pub(super) origin: Origin,
    pub(super) text: Cow<'a, str>,
    pub(super) line: usize,
    pub(super) last_line: usize,
}

/// The decision, and then what changed it, newest first.
pub(super) fn decision(body: &Body) -> Vec<Quotation<'_>> {
    let mut quoter = Quoter::new(body);
    quoter.add_decision();
    quoter.add_changes();
    quoter.quotations
}

/// Those, and then the passages that give the reasons.
pub(super) fn with_rationale(body: &Body) -> Vec<Quotation<'_>> {
    let mut quoter = Quoter::new(body);
    quoter.add_decision();
    quoter.add_changes();
    for (part, origin) in [
        (Part::Context, Origin::Context),
        (Part::Alternatives, Origin::Alternatives),
        (Part::Consequences, Origin::Consequences),
    ] {
        for passage in body.parts(part) {
            quoter.add(origin, passage);
        }
    }
    quoter.quotations
}

/// What a line of CURRENT may have left out: the binding sentences, and the later changes.
pub(super) fn after_summary(body: &Body, is_drafted: bool) -> Vec<Quotation<'_>> {
    let sentences = body.binding_sentences();
    let mut quoter = Quoter::new(body);
    // Nobody made sure that an extracted line covers the decision. And one with no "must" in it binds all the same.
    if !is_drafted || sentences.is_empty() {
        quoter.add_decision();
    }
    let place = quoter.quotations.len();
    quoter.add_changes();

    let mut binding: Vec<Quotation> = Vec::new();
    for sentence in sentences {
        if quoter.has_line(sentence.line) {
            continue;
        }
        let item = format!("- {}\n", sentence.text);
        match binding.last_mut() {
            Some(last) if last.text.len() + item.len() <= LONGEST_EXCERPT => {
                last.text.to_mut().push_str(&item);
                last.last_line = sentence.line;
            }
            _ => binding.push(Quotation {
                origin: Origin::Binding,
                text: item.into(),
                line: sentence.line,
                last_line: sentence.line,
            }),
        }
    }
    quoter.quotations.splice(place..place, binding);
    quoter.quotations
}

/// Gathers passages, but for those within one that is given already.
struct Quoter<'a> {
    body: &'a Body,
    quotations: Vec<Quotation<'a>>,
    /// From the first line of each given passage to its last.
    given: BTreeMap<usize, usize>,
}

impl<'a> Quoter<'a> {
    fn new(body: &'a Body) -> Self {
        Self {
            body,
            quotations: Vec::new(),
            given: BTreeMap::new(),
        }
    }

    fn add_decision(&mut self) {
        let decision = self.body.decision().unwrap_or_else(|| self.body.whole());
        self.add(Origin::Decision, decision);
    }

    fn add_changes(&mut self) {
        for change in self.body.later_changes() {
            if change.kind != ChangeKind::StruckOut {
                self.add(Origin::Change, change.passage);
            }
        }
    }

    /// The last line of the given passage that holds `line`.
    fn end_around(&self, line: usize) -> Option<usize> {
        let (_, &last) = self.given.range(..=line).next_back()?;
        (line <= last).then_some(last)
    }

    fn has_line(&self, line: usize) -> bool {
        self.end_around(line).is_some()
    }

    fn add(&mut self, origin: Origin, passage: Passage<'a>) {
        let last_line = passage.last_line();
        if self.end_around(passage.line) >= Some(last_line) {
            return;
        }
        // This passage stands for those within it, so that the nearest one above a line is the one to ask.
        while let Some((&inner, _)) = self.given.range(passage.line..=last_line).next() {
            self.given.remove(&inner);
        }
        self.given.insert(passage.line, last_line);
        self.quotations.push(Quotation {
            origin,
            text: self.body.without_struck_out(passage),
            line: passage.line,
            last_line,
        });
    }
}
