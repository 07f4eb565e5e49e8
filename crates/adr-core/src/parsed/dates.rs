//! When a decision was made, and when its record was last revised.

use super::Written;
use crate::claims::Declarations;
use crate::header::{Field, Header, Statement};
use crate::id::{self, Id};
use crate::vocabulary::{self, Label};
use crate::{Date, text};

/// AsciiDoc puts the author and then the revision right under the title. One more line allows for a subtitle.
const MOST_BYLINES: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Dates {
    /// The first that was found, which is taken for the date of the decision.
    pub(super) first: Option<Date>,
    pub(super) latest: Option<Date>,
}

impl Dates {
    fn add(&mut self, dates: impl IntoIterator<Item = Date>) {
        for date in dates {
            self.first = self.first.or(Some(date));
            self.latest = self.latest.max(Some(date));
        }
    }
}

/// Collects the dates of a header, from the places that are most likely to date the decision to the least.
pub(super) fn read(header: &Header, declarations: &Declarations, id: &Id) -> Dates {
    let mut dates = Dates::default();
    for field in date_fields(header) {
        dates.add(Date::all_in(&field.text));
    }
    for statement in &header.statements {
        if statement.field != Field::Lead {
            continue;
        }
        for line in statement.text.lines().take(MOST_BYLINES) {
            if is_dated_byline(line) {
                dates.add(Date::all_in(line));
            }
        }
    }
    // "Status: Accepted on 2024-03-01"
    for stated in &declarations.statuses {
        dates.add(stated.date);
    }
    dates.add(id.date);
    dates
}

/// The first field that is meant to hold a date, whether or not it is a real one.
pub(super) fn first_field(header: &Header, source: &str) -> Option<Written> {
    let field = date_fields(header).find(|field| is_meant_as_date(field, source))?;
    Some(Written {
        line: field.line,
        text: text::quote(&field.text).into(),
    })
}

/// "Date: …" comes before "Updated: …", wherever each stands.
fn date_fields(header: &Header) -> impl Iterator<Item = &Statement> {
    header
        .fields(Label::Date)
        .chain(header.fields(Label::OtherDate))
}

fn is_dated_byline(line: &str) -> bool {
    // "Date 2024-03-01" is a field that lacks its colon.
    if line.starts_with("Date ") {
        return true;
    }
    if opens_with_its_date(line.trim_start_matches([' ', '*', '_'])) {
        return true;
    }
    // "v1.2, 2024-03-01" is AsciiDoc's revision line.
    line.strip_prefix('v')
        .is_some_and(|rest| id::digits(rest) > 0)
}

/// "2024-03-01" alone, or "Created on 2024-03-01 by the night shift".
fn opens_with_its_date(line: &str) -> bool {
    if let Some(date) = Date::scan(line) {
        return !line[date.length..].contains(char::is_alphabetic);
    }
    let Some(at) = line.find(|c: char| c.is_ascii_digit()) else {
        return false;
    };
    let label = vocabulary::label(&line[..at]).map(|found| found.meaning);
    matches!(label, Some(Label::Date | Label::OtherDate))
}

/// "Date: soon" is a faulty date, but "Decided: by the board" and "Amended: see below" are no dates at all.
fn is_meant_as_date(field: &Statement, source: &str) -> bool {
    let value = field.text.trim_start();
    if value.is_empty() {
        return false;
    }
    let label = &source[field.label.clone()];
    if field.field == Field::Plain(Label::Date) && !label.eq_ignore_ascii_case("decided") {
        return true;
    }
    Date::scan(value).is_some()
}
