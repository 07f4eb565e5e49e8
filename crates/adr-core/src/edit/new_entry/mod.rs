//! A new entry for a single-file log, in the file's own shape and order.
//!
//! - [`series`] picks the entries to follow, and the next number.
//! - [`heading`] and [`sections`] write an entry that has a heading, and [`row`] one of a table.
//! - [`placing`] puts it beside the newest entry. It only inserts, so no old byte changes.

mod heading;
mod placing;
mod row;
mod sections;
mod series;

pub(super) use heading::date_like;

use super::NewRecord;
use super::filling::Filler;
use super::habits::Habits;
use crate::markup::{Line, LineKind, Lines, line_number};
use crate::vocabulary::Vocabulary;
use crate::{Error, Log, Record, text};
use series::Series;

/// A single-file log with one more entry.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WithEntry {
    /// The whole file.
    pub text: String,
    /// The line where the new entry starts, from 1.
    pub line: usize,
}

impl NewRecord<'_> {
    /// Adds it as an entry to `text`, which is that of the single-file log at its `path`.
    pub fn add_as_entry(&self, log: &Log, text: &str) -> Result<WithEntry, Error> {
        let series = Series::of(log, self.path)?;
        let newest = series.newest();
        let vocabulary = Vocabulary::new(log.project().settings());
        let filler = Filler {
            record: self,
            id: series.next_id(self.today)?,
            markup: newest.markup(),
            vocabulary: &vocabulary,
            usual_title: None,
            habits: Habits::around(newest),
        };
        let mut models = Vec::new();
        for &record in series.models() {
            models.push(Model::read(record, text)?);
        }

        let insertion = if models[0].is_row() {
            let row = row::like(&models[0], &filler)?;
            placing::row(&models[0], series.order, &row)
        } else {
            let heading = heading::like(&models, &filler);
            let sections = sections::like(&models, &heading, &filler)?;
            let entry = heading.text + &sections;
            placing::entry(&models, series.order, entry.trim_end(), &filler.id)
        };
        let newline = text::newline(text);
        let mut new = text[..insertion.at].to_owned();
        new.push_str(&insertion.above.replace('\n', newline));
        let line = line_number(&new, new.len());
        new.push_str(&insertion.rest.replace('\n', newline));
        new.push_str(&text[insertion.at..]);
        Ok(WithEntry { text: new, line })
    }
}

/// One of the newest entries, with its lines.
struct Model<'a> {
    record: Record<'a>,
    /// The whole file.
    text: &'a str,
    /// From its heading on. There is at least one.
    lines: Vec<Line>,
}

impl<'a> Model<'a> {
    fn read(record: Record<'a>, text: &'a str) -> Result<Self, Error> {
        let end = record.entry().span.end;
        // The walk starts at the top, since what a line is depends on the lines above it.
        let lines: Vec<Line> = Lines::new(text, 0, record.markup())
            .skip_while(|line| line.number < record.line())
            .take_while(|line| line.span.start < end)
            .collect();
        if lines.is_empty() {
            return Err(Error::Refused(format!(
                "{} changed while it was read; run the command again",
                record.path()
            )));
        }
        Ok(Self {
            record,
            text,
            lines,
        })
    }

    fn is_row(&self) -> bool {
        self.lines[0].kind == LineKind::Row
    }

    /// Its number as the file writes it, such as `012`. It is empty for an entry that has none.
    fn number(&self) -> &'a str {
        let id = &self.record.entry().id;
        if !id.is_exclusive() {
            return "";
        }
        &id.stem[id.digits.clone()]
    }
}
