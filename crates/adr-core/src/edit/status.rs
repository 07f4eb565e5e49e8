//! Ways to set a record's status, in every copy of the field.

mod badge;
mod checklist;

use super::addition::Addition;
use super::change::{Change, Splice};
use super::document::{Document, PlacedWord};
use super::fields::Place;
use super::values::bare_value;
use super::{fields, reference, signs};
use crate::header::field::Badge;
use crate::header::{Field, Shape, StandIn, Statement};
use crate::vocabulary::{Language, Term, Verb, writing};
use crate::{Declared, Record};
use std::ops::Range;

/// `Waiting for review` is about as long as the name of a status gets.
const MOST_TOKENS_IN_A_NAME: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// The new word takes the place of the old.
    Replace,
    /// The new word goes first, and all that was said stays after it.
    Precede,
}

/// The ways to set a status, the best first. A successor is named in the same sentence.
pub(super) fn set(document: &Document, status: Declared, successor: Option<Record>) -> Vec<Change> {
    let new = NewStatus {
        document,
        status,
        successor,
    };
    let statements = document.status_statements();
    if checklist::is_used(document) {
        // A box has no room for a successor, which gets a line of its own.
        return match successor {
            Some(_) => Vec::new(),
            None => checklist::tick(&new),
        };
    }
    if statements.is_empty() {
        return fields::add(document, &new.as_field());
    }
    match document.header.stand_in {
        // The entries of a change log are history, so the record gets a field, which wins over them.
        Some(StandIn::ChangeLog) => {
            let field = Place::UnderTitle.fill(document, &new.as_field());
            return vec![field.into_iter().collect()];
        }
        // Nor has a title or a mark room for a successor.
        Some(StandIn::Title | StandIn::Mark) if successor.is_some() => return Vec::new(),
        _ => {}
    }
    let ways = if statements.iter().any(|it| new.needs_old_word(it)) {
        [Way::Precede, Way::Replace]
    } else {
        [Way::Replace, Way::Precede]
    };
    let mut changes = Vec::new();
    for way in ways {
        let in_every_copy = statements.iter().flat_map(|it| new.write(it, way));
        changes.push(in_every_copy.collect());
    }
    changes
}

/// The ways to say that `successor` replaces the whole record: in the status itself, or in a field beside it.
pub(super) fn supersede(document: &Document, successor: Record) -> Vec<Change> {
    let inline = set(document, Declared::Superseded, Some(successor));

    let field = Addition::relation(document, Term::Superseded, successor, None);
    let additions = fields::add(document, &field);
    let mut apart = Vec::new();
    for marking in set(document, Declared::Superseded, None) {
        for addition in &additions {
            apart.push([&marking[..], addition].concat());
        }
    }

    if prefers_a_field(document) {
        [apart, inline].concat()
    } else {
        [inline, apart].concat()
    }
}

fn prefers_a_field(document: &Document) -> bool {
    let superseded_by = Field::Relation {
        verb: Verb::SupersededBy,
        scoped: false,
    };
    let mut statements = document.header.statements.iter();
    if statements.any(|statement| statement.field == superseded_by) {
        return true;
    }
    // The word is there already, perhaps with another successor that must stay.
    if document.status() == Some(Declared::Superseded) {
        return true;
    }
    // Other tools check a status in front matter against a list of words, so the successor gets a key.
    match document.status_statements().first() {
        Some(status) => status.shape == Shape::FrontMatter,
        None => document.header.front_matter_end > 0,
    }
}

/// A status that is to be written into a document.
struct NewStatus<'a, 'log> {
    document: &'a Document<'log>,
    status: Declared,
    successor: Option<Record<'a>>,
}

impl NewStatus<'_, '_> {
    /// The field for a record that has no status yet.
    fn as_field(&self) -> Addition<'static> {
        let language = self.document.language();
        let mut value = self.word_like("Status", language);
        if let Some(successor) = self.successor {
            let reference = reference::in_field(self.document, successor);
            value = writing::superseded_by(&value, language, &reference);
        }
        Addition::status(self.document, &value)
    }

    /// Not every language has a form with "was", and that form would leave a leading date to the new word.
    fn needs_old_word(&self, statement: &Statement) -> bool {
        let Some(old) = self.document.word(statement) else {
            return false;
        };
        let has_a_past_form = old.language.words().written.before_old_status.is_some();
        (old.follows_date || !has_a_past_form) && self.has_remark(statement, &old)
    }

    /// In `Accepted in May`, the rest tells of the old status and must not seem to tell of its end.
    fn has_remark(&self, statement: &Statement, old: &PlacedWord) -> bool {
        let is_an_end = matches!(self.status, Declared::Superseded | Declared::Deprecated);
        if !is_an_end || old.term.status() == Some(self.status) || is_data(statement) {
            return false;
        }
        old.follows_date || (!old.is_alone && !old.leads_on)
    }

    /// The change to one copy of the field.
    fn write(&self, statement: &Statement, way: Way) -> Change {
        let text = self.document.text;
        let old = self.document.word(statement);
        let mut badges = Badge::all_in(&text[statement.value.clone()]);
        if let Some(badge) = badges.find(|badge| badge.words(&self.document.vocabulary).is_some()) {
            return badge::redraw(self, badge).unwrap_or_default();
        }
        // Markdown is not rendered inside HTML, so a link to the successor gets a line of its own.
        if self.successor.is_some() && text[statement.span.clone()].trim_start().starts_with('<') {
            return Vec::new();
        }
        let new = self.words(statement, old.as_ref(), way);
        let value = bare_value(statement);
        let range = match old {
            Some(old) if way == Way::Replace => return self.replace_word(statement, old, new),
            // `Status:` has no value, and not even the space before one.
            None if value.is_empty() && !text[..value.start].ends_with([' ', '"', '\'', '：']) => {
                return vec![Splice {
                    range: value,
                    text: format!(" {new}"),
                }];
            }
            None if value.is_empty() => value,
            None if way == Way::Replace && self.is_a_name(statement) => value,
            _ => return vec![self.precede(statement, &new)],
        };
        vec![Splice { range, text: new }]
    }

    /// `✅ Accepted in May` becomes `⛔ Deprecated; was Accepted in May`.
    fn replace_word(&self, statement: &Statement, old: PlacedWord, mut new: String) -> Change {
        if self.successor.is_none() && old.term.status() == Some(self.status) {
            return Vec::new();
        }
        if let Some(was) = old.language.words().written.before_old_status
            && self.has_remark(statement, &old)
        {
            new = format!("{new}; {was} {}", &self.document.text[old.range.clone()]);
        }
        let mut change = Vec::new();
        change.extend(self.replace_emoji(statement.value.start..old.range.start));
        change.push(Splice {
            range: old.range,
            text: new,
        });
        change
    }

    /// `**Agreed at the review**` becomes `Deprecated. **Agreed at the review**`.
    fn precede(&self, statement: &Statement, new: &str) -> Splice {
        let start = statement.value.start;
        let space = self.document.text[start..bare_value(statement).start].trim_end_matches('*');
        let at = start + space.len();
        self.document.insertion(at, &format!("{new}. "))
    }

    /// The new word and any successor, in the language and the letter case of the old value.
    fn words(&self, statement: &Statement, old: Option<&PlacedWord>, way: Way) -> String {
        let text = self.document.text;
        let mut model = match old {
            Some(old) => &text[old.range.clone()],
            None if is_data(statement) => "status",
            None => "Status",
        };
        if way == Way::Precede
            && let Some(first_word) = text[bare_value(statement)].split_whitespace().next()
        {
            model = first_word;
        }
        let language = old.map_or(statement.language, |old| old.language);
        match self.successor {
            Some(successor) => {
                writing::cased_like(model, &self.superseded_by(statement, language, successor))
            }
            None => self.word_like(model, language),
        }
    }

    /// The log's word for the status, in the letter case of `model`.
    fn word_like(&self, model: &str, language: Language) -> String {
        let habits = self.document.habits();
        writing::word_like(model, &habits.word(Term::of(self.status), language))
    }

    fn superseded_by(
        &self,
        statement: &Statement,
        language: Language,
        successor: Record,
    ) -> String {
        let document = self.document;
        let reference = match statement.shape {
            Shape::FrontMatter | Shape::Attribute => reference::in_data(document, successor),
            Shape::Paragraph => reference::in_sentence(document, successor),
            Shape::Line | Shape::Row | Shape::Column => reference::in_field(document, successor),
        };
        let word = self.word_like("Status", language);
        // The log's word may be of another language than this record's sentence.
        match document.vocabulary.term(&word) {
            Some(found) if found.language == language => {
                writing::superseded_by(&word, language, &reference)
            }
            _ => writing::sentence(Term::Superseded, language, &reference),
        }
    }

    /// `On hold` is the name of a status that we do not know. A longer value says something that must stay.
    fn is_a_name(&self, statement: &Statement) -> bool {
        let tokens = self.document.tokens(statement);
        tokens.len() <= MOST_TOKENS_IN_A_NAME
            && tokens.iter().all(|token| token.reference().is_none())
            && !statement.text.contains('\n')
    }

    /// A sign before the old word would contradict the new one.
    fn replace_emoji(&self, before_word: Range<usize>) -> Option<Splice> {
        let text = &self.document.text[before_word.clone()];
        let old = signs::find(text)?;
        let of_the_log = self.document.habits().sign(Term::of(self.status));
        Some(Splice {
            range: before_word.start + old.start..before_word.start + old.end,
            text: of_the_log.or(signs::usual(self.status))?.into(),
        })
    }
}

/// Other programs read such a value, so it gets no prose.
pub(super) fn is_data(statement: &Statement) -> bool {
    matches!(statement.shape, Shape::FrontMatter | Shape::Attribute)
}
