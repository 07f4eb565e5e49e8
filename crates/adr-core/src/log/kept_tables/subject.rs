//! The record that a row stands for. A row that merely mentions a record stands for none.

use super::{Page, Shape, Subject, Table};
use crate::claims::{Reference, reference};
use crate::header::Field;
use crate::id::Id;
use crate::log::resolve::End;
use crate::markup::range_in;
use crate::parsed::share_most_words;
use crate::vocabulary::Label;
use crate::{Date, Record, links};
use std::ops::Range;

/// A record is named in the first column, or after a number, a date or a title.
const CELLS_OF_A_NAME: usize = 2;

/// A reference that opens a cell.
struct Name {
    reference: Reference,
    range: Range<usize>,
}

impl<'a> Page<'a> {
    pub(super) fn subject_of(&self, table: &Table, cells: &[Range<usize>]) -> Option<Subject<'a>> {
        let mut naming = Vec::new();
        for (at, cell) in cells.iter().enumerate() {
            if may_name(table.field(at)) && !is_date(self.words(cell)) {
                naming.push(cell);
            }
        }
        naming.truncate(CELLS_OF_A_NAME);
        let Some(first) = self.name_in(naming.first()?) else {
            // "| Queue orders | [ADR-2](0002-queue.md) |"
            let subject = self.sole(&self.name_in(naming.get(1)?)?)?;
            return self.has_title(cells, subject.record).then_some(subject);
        };
        if first.reference.target.is_some() {
            return self.sole(&first);
        }
        self.link_beside(&first, &naming)
            .or_else(|| self.by_number(&first, table, cells))
    }

    /// "| 2 | [Queue orders](0002-queue.md) |" and "- ADR-2: [Queue orders](0002-queue.md)".
    fn link_beside(&self, number: &Name, cells: &[&Range<usize>]) -> Option<Subject<'a>> {
        let rest = number.range.end..cells[0].end;
        let name = self
            .name_in(&rest)
            .or_else(|| self.name_in(cells.get(1)?))?;
        name.reference.target.as_ref()?;
        let subject = self.sole(&name)?;
        // Digits alone may count the rows, or be the record's number before it was changed.
        let written = Id::parse(number.reference.name.as_deref()?);
        let agrees = written.key == subject.record.entry().id.key;
        (agrees || !written.has_prefix()).then_some(subject)
    }

    /// "| ADR-2 | Queue orders |". Any table may number its rows, so "2" needs more.
    fn by_number(&self, name: &Name, table: &Table, cells: &[Range<usize>]) -> Option<Subject<'a>> {
        let end = self.log.resolve(&name.reference, self.site()).end;
        let candidates = end.candidates().iter();
        let mut records: Vec<Record> = candidates.map(|&at| self.log.record(at)).collect();
        // "- ADR-2 explains the queue" is a sentence.
        let needs_title = name.reference.bare || records.len() > 1 || table.shape == Shape::List;
        if needs_title {
            records.retain(|&record| self.has_title(cells, record));
        }
        match records[..] {
            [record] => subject(record, name),
            _ => None,
        }
    }

    fn sole(&self, name: &Name) -> Option<Subject<'a>> {
        match self.log.resolve(&name.reference, self.site()).end {
            End::Local(entry) => subject(self.log.record(entry), name),
            _ => None,
        }
    }

    fn has_title(&self, cells: &[Range<usize>], record: Record) -> bool {
        let mut cells = cells.iter();
        cells.any(|cell| share_most_words(self.words(cell), record.title()))
    }

    /// The reference that opens a cell, after any emphasis, emoji, anchor or date.
    fn name_in(&self, cell: &Range<usize>) -> Option<Name> {
        let mut words = self.words(cell);
        if let Some((_, after_anchor)) = words.split_once("</a>")
            && !words.contains("href")
        {
            words = after_anchor;
        }
        words = words.trim_start_matches(is_decoration);
        if let Some(date) = Date::scan(words)
            && let Some(rest) = words[date.length..].strip_prefix([' ', ':'])
        {
            words = rest.trim_start_matches(is_decoration);
        }
        // The link of a role, as in :doc:`0002-queue`, is read without the role.
        words = words.strip_prefix("doc:").unwrap_or(words);
        let definitions = |name: &str| self.definition(name);
        let (reference, length) = match reference::scan(words, &definitions) {
            Some(found) => found,
            None => {
                // "`0002`" and "[ADR-2]" are no links.
                words = words.trim_start_matches(['`', '[']);
                reference::scan(words, &definitions).or_else(|| of_own_series(words))?
            }
        };
        Some(Name {
            reference,
            range: range_in(&self.text, &words[..length]),
        })
    }

    /// The words that a reader sees of a link, else the name itself.
    pub(crate) fn label_of(&self, name: &Range<usize>) -> Range<usize> {
        match links::opening(self.words(name)).and_then(|link| link.label) {
            Some(label) => name.start + label.start..name.start + label.end,
            None => name.clone(),
        }
    }
}

/// A row for "ADR-2 §3" speaks of a part, and one for an entry belongs to that log's own reader.
fn subject<'a>(record: Record<'a>, name: &Name) -> Option<Subject<'a>> {
    if record.is_entry() || record.section().is_some() || name.reference.part.is_some() {
        return None;
    }
    Some(Subject {
        record,
        name: name.range.clone(),
    })
}

/// "DE-31" is no reference in prose, but it is one in a column of IDs.
fn of_own_series(words: &str) -> Option<(Reference, usize)> {
    let word = words.split([' ', ':', '*', '`', ']']).next()?;
    Id::after_any_word(word)?;
    let reference = Reference {
        text: word.into(),
        name: Some(word.into()),
        ..Reference::default()
    };
    Some((reference, word.len()))
}

fn may_name(field: Option<Field>) -> bool {
    !matches!(
        field,
        Some(Field::Relation { .. } | Field::Plain(Label::Status | Label::Date | Label::OtherDate))
    )
}

fn is_date(cell: &str) -> bool {
    Date::scan(cell).is_some_and(|date| date.date.is_some() && date.length == cell.len())
}

fn is_decoration(c: char) -> bool {
    !c.is_alphanumeric() && !"[`<".contains(c)
}
