//! A row for a record, after the model of another row of its table.

use super::cells::{self, Retelling};
use super::statuses;
use super::wording::{Wording, term_of};
use crate::edit::new_entry::date_like;
use crate::edit::{Replacement, splice};
use crate::header::Field;
use crate::log::kept_tables::{Page, Place, Row, Shape, Table};
use crate::parsed::share_most_words;
use crate::vocabulary::{Label, Verb};
use crate::{Date, Record, links, text};
use std::ops::Range;

pub(super) struct NewRow {
    pub(super) text: String,
    /// The names of the columns that only a person can fill.
    pub(super) left_blank: Vec<String>,
}

/// A row to copy the form of.
pub(super) struct Model<'p, 'a> {
    pub(super) page: &'p Page<'a>,
    pub(super) table: &'p Table<'a>,
    pub(super) wording: &'p Wording<'p, 'a>,
    pub(super) row: &'p Row<'a>,
    pub(super) record: Record<'a>,
}

impl<'a> Model<'_, 'a> {
    pub(super) fn row_for(&self, record: Record<'a>) -> Option<NewRow> {
        if self.table.shape == Shape::List {
            return Some(NewRow {
                text: self.item_for(record)?,
                left_blank: Vec::new(),
            });
        }
        let mut retelling = Retelling::new(self.page, self.record, record);
        let mut new: Vec<Option<String>> = Vec::new();
        for (column, cell) in self.row.cells.iter().enumerate() {
            let fact = self.fact(column, cell, record);
            new.push(fact.or_else(|| self.name(cell, &mut retelling)));
        }
        if !retelling.has_title
            && let Some(column) = self.title_column(&new)
        {
            new[column] = Some(retelling.words(self.page.words(&self.row.cells[column])));
        }

        let mut left_blank = Vec::new();
        let mut splices = Vec::new();
        for (column, (cell, words)) in self.row.cells.iter().zip(new).enumerate() {
            let blank = self.wording.blank(column);
            if words.is_none()
                && !cells::is_blank(self.page, cell)
                && let Some(column) = self.table.columns.get(column)
            {
                left_blank.push(text::quote(self.page.words(&column.name)));
            }
            let words = words.as_deref().unwrap_or(blank);
            splices.push(cells::set(self.page, self.table, cell, words));
        }
        let text = self.spliced(self.row.span.end, splices);
        Some(NewRow { text, left_blank })
    }

    fn item_for(&self, record: Record<'a>) -> Option<String> {
        let name = &self.row.subject.as_ref()?.name;
        let mut cell = self.row.cells[0].clone();
        let end = cell.end;
        let mut splices = Vec::new();
        match self.page.status(self.table, self.row) {
            Some(status) if status.place == Place::Emoji => {
                cell.start = status.word.end;
                splices.push((status.word, self.wording.emoji(term_of(record)?)?));
            }
            // "- [Poll](0001-poll.md) (accepted)" keeps the marks around its word.
            Some(status) if status.place == Place::Remark && status.word.start >= name.end => {
                let caption = &self.page.text[name.end..status.word.start];
                cell.end = name.end + caption.trim_end_matches(is_mark).len();
                let rest = &self.page.text[status.word.end..end];
                let closing = &rest[rest.trim_end_matches(is_mark).len()..];
                let phrase = self.wording.phrase(record, &status)?;
                splices.push((status.word.start..end, phrase + closing));
            }
            _ => {}
        }
        let before = &self.page.text[cell.start..name.start];
        if let Some(start) = before.find(|c: char| c.is_ascii_digit())
            && let Some(date) = Date::scan(&before[start..])
        {
            let range = cell.start + start..cell.start + start + date.length;
            cell.start = range.end;
            splices.push((range.clone(), self.date(&range, record.date())?));
        }
        let words = Retelling::new(self.page, self.record, record).cell(&cell, name);
        splices.push((cell, words));
        splices.extend(self.ordinal(record));
        Some(self.spliced(end, splices))
    }

    /// The "7." of a list that counts its items. One that numbers them all "1." keeps doing so.
    fn ordinal(&self, record: Record<'a>) -> Option<Replacement> {
        let marker = &self.page.text[self.row.span.start..self.row.cells[0].start];
        let written = marker.trim().trim_end_matches(['.', ')']);
        let ordinal: u64 = written.parse().ok()?;
        if ordinal == 1 && self.table.rows.len() > 1 {
            return None;
        }
        let distance = record
            .entry()
            .id
            .number()?
            .checked_sub(self.record.entry().id.number()?);
        let start = self.row.span.start + marker.find(written)?;
        let new = ordinal + distance.unwrap_or(0);
        Some((start..start + written.len(), new.to_string()))
    }

    /// A cell whose column says what it holds.
    fn fact(&self, column: usize, cell: &Range<usize>, record: Record<'a>) -> Option<String> {
        let status = self.page.status(self.table, self.row);
        if status.is_some_and(|status| status.place == Place::Emoji && status.word == *cell) {
            return self.wording.emoji(term_of(record)?);
        }
        match self.table.field(column)? {
            Field::Plain(Label::Status) => self.wording.cell(record),
            Field::Plain(Label::Date | Label::OtherDate) => self.date(cell, record.date()),
            Field::Relation {
                verb: verb @ (Verb::Supersedes | Verb::SupersededBy),
                ..
            } => {
                let mut names = Vec::new();
                for (other, state) in statuses::related(record, verb) {
                    names.push(statuses::mention(self.wording, other, state));
                }
                if names.is_empty() {
                    return Some(self.wording.blank(column).into());
                }
                Some(names.join(", "))
            }
            _ => None,
        }
    }

    /// A cell that is the model's number, or that links to it.
    fn name(&self, cell: &Range<usize>, retelling: &mut Retelling) -> Option<String> {
        let name = &self.row.subject.as_ref()?.name;
        if cell.contains(&name.start) {
            return Some(retelling.cell(cell, name));
        }
        let words = self.page.words(cell);
        let mut named = self.page.records_in(cell, self.record).into_iter();
        if let Some((name, _)) = named.find(|(name, record)| {
            *record == self.record && name == cell && links::opening(words).is_some()
        }) {
            return Some(retelling.cell(cell, &name));
        }
        let number = cells::number_in(words, &self.record.entry().id)?;
        let is_alone = !words[number.end..].contains(char::is_alphanumeric);
        (is_alone && cell.start < name.start).then(|| retelling.words(words))
    }

    /// The Title column, else the free one that has the model's title, else the first free one.
    fn title_column(&self, new: &[Option<String>]) -> Option<usize> {
        let mut free = (0..new.len()).filter(|&column| new[column].is_none());
        let titled = free
            .clone()
            .find(|&column| self.table.field(column) == Some(Field::Plain(Label::Title)));
        let alike = free.clone().find(|&column| {
            let words = self.page.words(&self.row.cells[column]);
            share_most_words(words, self.record.title())
        });
        titled.or(alike).or_else(|| {
            free.find(|&column| {
                matches!(
                    self.table.field(column),
                    None | Some(Field::Plain(Label::Decision))
                ) && self
                    .page
                    .words(&self.row.cells[column])
                    .contains(char::is_alphabetic)
            })
        })
    }

    fn date(&self, model: &Range<usize>, date: Option<Date>) -> Option<String> {
        let model = self.page.words(model);
        let mut written = date_like(model, date?);
        if model.len() == "YYYY-MM".len() && model.starts_with(&written[..2]) {
            written.truncate(model.len());
        }
        Some(written)
    }

    /// The model's row up to `end`, with splices that count from the start of the page.
    fn spliced(&self, end: usize, splices: Vec<Replacement>) -> String {
        let start = self.row.span.start;
        let within = splices
            .into_iter()
            .map(|(range, words)| (range.start - start..range.end - start, words));
        splice(&self.page.text[start..end], within)
    }
}

fn is_mark(c: char) -> bool {
    !c.is_alphanumeric()
}
