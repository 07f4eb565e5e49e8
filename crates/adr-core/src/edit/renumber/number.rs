//! Where a name, a title or a link's text has a record's number, and how the new one is written in its place.

mod padding;

pub(super) use padding::Setting;

use crate::Record;
use crate::header::title;
use crate::id::{self, Id, Scheme};
use crate::links::target;
use crate::markup::range_in;
use padding::Padding;
use std::ops::Range;

/// A record and the number that it gets.
pub(super) struct NewNumber<'a> {
    pub(super) record: Record<'a>,
    number: u64,
    padding: Padding<'a>,
}

impl<'a> NewNumber<'a> {
    pub(super) fn of(record: Record<'a>, number: u64) -> Self {
        Self {
            record,
            number,
            padding: Padding::of(record, number),
        }
    }

    pub(super) fn old(&self) -> &'a Id {
        &self.record.entry().id
    }

    /// The record's new file name, without its extension.
    pub(super) fn stem(&self) -> String {
        let old = self.old();
        let number = self.instead_of(&old.stem, old.digits.start, Setting::Path);
        [
            &old.stem[..old.digits.start],
            &number,
            &old.stem[old.digits.end..],
        ]
        .concat()
    }

    /// A quick test, which spares most files of a large project any parsing.
    pub(super) fn may_occur_in(&self, text: &str) -> bool {
        let key = &self.old().key;
        text.contains(&key[..id::digits(key)])
    }

    /// The new number, padded as the old one at `offset` of `text` is.
    pub(super) fn instead_of(&self, text: &str, offset: usize, setting: Setting) -> String {
        let number = self.number.to_string();
        let digits = id::digits(&text[offset..]);
        let width = if text[offset..].starts_with('0') {
            digits
        } else if number.len() >= digits {
            1
        } else {
            self.padding.width(text, offset, setting)
        };
        format!("{number:0>width$}")
    }

    pub(super) fn has_numbered_title(&self) -> bool {
        self.record.entry().heading_number.is_some()
    }

    pub(super) fn is_old(&self, written: &str) -> bool {
        id::unpad(written).eq_ignore_ascii_case(&self.old().key)
    }

    /// The old number in a reference or an ID, such as `ADR #12` or `0012-queue`. `RFC-0012` is another series.
    pub(super) fn in_name<'t>(&self, name: &'t str) -> Option<&'t str> {
        let start = name.find(|c: char| c.is_ascii_digit())?;
        let is_plural_or_marked = name[..start].trim_end_matches(|c: char| !c.is_alphabetic());
        let is_adr = ["adr", "adrs"]
            .iter()
            .any(|word| is_plural_or_marked.eq_ignore_ascii_case(word));
        let name = if is_adr { &name[start..] } else { name };
        let id = Id::numbered(name).filter(|id| id.scheme == Scheme::Sequential)?;
        let number = &name[id.digits.clone()];
        // `12.5` is a version.
        let is_version = name[id.digits.end..]
            .strip_prefix('.')
            .is_some_and(|rest| id::digits(rest) > 0);
        (self.is_old(number) && self.old().series.ends_with(&*id.series) && !is_version)
            .then_some(number)
    }

    /// The old number in the last part of a path, which may have escapes.
    pub(super) fn in_path<'t>(&self, written: &'t str) -> Option<&'t str> {
        let name = written.trim_end_matches('/').rsplit(['/', ':']).next()?;
        let meant = target::decode(name);
        let number = range_in(&meant, self.in_name(&meant)?);
        let start = target::end_of_prefix(name, &meant[..number.start])?;
        name.get(start..start + number.len())
            .filter(|number| self.is_old(number))
    }

    /// The old number that opens a title, as in `12. Queue`. In `Use HTTP/2` and `2 replicas`, digits are words.
    pub(super) fn in_title<'t>(&self, title: &'t str) -> Option<&'t str> {
        let number: Range<usize> = title::split(title).1?;
        Some(&title[number]).filter(|number| self.is_old(number))
    }
}

/// The number as the record's file name has it.
fn written(record: Record<'_>) -> &str {
    let id = &record.entry().id;
    &id.stem[id.digits.clone()]
}
