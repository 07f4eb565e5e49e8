//! `# 4. Queue orders` or `id: 4` in `0005-queue-orders.md`.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::reread::Reread;
use crate::check::whole_text::WholeText;
use crate::check::{Check, Findings};
use crate::header::{self, Field, Header, Shape, Statement};
use crate::id::Id;
use crate::vocabulary::{Label, Vocabulary};
use crate::{Level, Record, text};
use std::ops::Range;

pub(super) const CHECK: Check = Check {
    code: "heading-number",
    level: Level::Warning,
    summary: "A record's heading or front matter has another number than its file name.",
    details: "The file name gives the ID, so a reader who cites the heading names another record. Correct the heading, or the\n\
        `id`, `number` or `title` in the front matter.",
};

/// A longer number in an `id` is another system's, such as that of a wiki page.
const MOST_DIGITS: usize = 5;

pub(super) fn find(record: Record, whole: &WholeText, out: &mut Findings) {
    let text = whole.text;
    if let Some(heading) = &record.entry().heading_number
        && contradicts(record, &heading.text)
    {
        let place = Place {
            range: range_of_title(record),
            ..Place::line(record, heading.line)
        };
        out.report(fault(record, place, "the heading", &heading.text));
    }
    // Only a record with front matter has its header read again.
    if text.trim_start_matches('\u{feff}').starts_with(['-', '+']) {
        find_in_front_matter(record, text, out);
    }
}

fn find_in_front_matter(record: Record, text: &str, out: &mut Findings) {
    let header = Header::read(text, record.markup(), &Vocabulary::default());
    let heading_line = record
        .entry()
        .heading_number
        .as_ref()
        .map(|heading| heading.line);
    for statement in &header.statements {
        // With no heading, the `title` stands for it and has been looked at.
        if statement.shape != Shape::FrontMatter || Some(statement.line) == heading_line {
            continue;
        }
        if let Some(number) = number_in(statement)
            && contradicts(record, &number)
        {
            let place = Place::words(record, statement.line, statement.value.clone());
            out.report(fault(record, place, "the front matter", &number));
        }
    }
}

/// The number that a field gives its own record: `id: ADR-4`, or `title: 4. Queue orders`.
fn number_in(statement: &Statement) -> Option<String> {
    let value = text::quote(&statement.text);
    match statement.field {
        Field::Plain(Label::Title) => {
            let (_, number) = header::title::split(&value);
            Some(value[number?].into())
        }
        Field::Plain(Label::Identifier) => {
            let id = Id::numbered(&value)?;
            let number = &value[id.digits.clone()];
            // `3-tier-layout` is a slug, and `0a41-77fe` a random ID.
            let is_whole = id.slug().is_empty() || id.has_prefix();
            if !is_whole || (id.number().is_some() && number.len() > MOST_DIGITS) {
                return None;
            }
            Some(number.into())
        }
        _ => None,
    }
}

fn contradicts(record: Record, number: &str) -> bool {
    let own = &record.entry().id;
    // A file that is named by its day may have a running number in its heading.
    Id::numbered(number).is_some_and(|stated| stated.scheme == own.scheme && stated.key != own.key)
}

fn fault<'a>(record: Record, place: Place<'a>, part: &str, number: &str) -> Fault<'a> {
    let id = &record.entry().id;
    let own = &id.stem[id.digits.clone()];
    Fault {
        place,
        subject: Subject::value(number),
        message: format!("{part} says {number}, but the file name says {own}"),
        repair: format!("write {own} in {part}"),
    }
}

fn range_of_title(record: Record) -> Option<Range<usize>> {
    Some(Reread::of(record)?.header.title?.content)
}
