//! Where a name, a title or a link's text has a record's number, and how the new one is written in its place.

use crate::Record;
use crate::header::title;
use crate::id::{self, Id, Scheme};
use crate::links::target;
use crate::markup::range_in;
use std::ops::Range;
use std::sync::OnceLock;

/// The ways to open a reference, each of which may have its own habit of padding.
pub(super) const MARKERS: [&str; 3] = ["ADR-", "ADR ", "ADR"];

/// A record and the number that it gets.
pub(super) struct NewNumber<'a> {
    pub(super) record: Record<'a>,
    number: u64,
    /// How many digits the file's name has at least.
    width: usize,
    /// Whether the log's headings pad their numbers as its file names do.
    pads_headings: bool,
    /// For each of the markers, the [`padding_balance`] of the whole log. Few renumberings need it.
    balances: OnceLock<[isize; 3]>,
}

/// What a number stands in. That tells its padding where the number itself is too large to show any.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    /// `0012-queue.md`.
    Path,
    /// `ADR-0012`.
    Name,
    /// `ADR-12`, where that is the habit.
    Unpadded,
    /// `# 12. Queue`, or a link's text of that shape.
    Heading,
}

impl<'a> NewNumber<'a> {
    pub(super) fn of(record: Record<'a>, number: u64) -> Self {
        let neighbours = record.log.records_in(record.root());
        let padded: Vec<Record> = neighbours
            .into_iter()
            .filter(|other| written(*other).starts_with('0'))
            .collect();
        let own = written(record);
        // `150-queue.md` shows no padding, so `012-poll.md` beside it has to.
        let width = match padded.last() {
            _ if own.starts_with('0') => id::digits(own),
            Some(other) => id::digits(written(*other)).min(id::digits(own)),
            None => 1,
        };
        // Habits change over the years, so the records next to the new number tell best.
        let titled = padded
            .iter()
            .filter(|other| other.entry().heading_number.is_some());
        let nearest =
            titled.min_by_key(|other| other.entry().id.number().unwrap_or(0).abs_diff(number));
        let heading = nearest.and_then(|other| other.entry().heading_number.as_ref());
        let pads_headings = heading.is_none_or(|number| number.text.starts_with('0'));
        Self {
            record,
            number,
            width,
            pads_headings,
            balances: OnceLock::new(),
        }
    }

    /// Whether `text`, or else the log, writes `ADR-012` rather than `ADR-12`. `ADR-150` does not show it.
    pub(super) fn pads_after(&self, marker: &str, text: &str) -> bool {
        if written(self.record).starts_with('0') || self.number.to_string().len() >= self.width {
            return true;
        }
        let own = padding_balance(marker, text, self.width);
        if own != 0 {
            return own > 0;
        }
        let at = MARKERS
            .iter()
            .position(|known| *known == marker)
            .unwrap_or(0);
        self.balances.get_or_init(|| self.balances_of_log())[at] >= 0
    }

    fn balances_of_log(&self) -> [isize; 3] {
        let mut balances = [0; 3];
        for text in self
            .record
            .log
            .records()
            .filter_map(|record| record.text().ok())
        {
            for (balance, marker) in balances.iter_mut().zip(MARKERS) {
                *balance += padding_balance(marker, &text, self.width);
            }
        }
        balances
    }

    pub(super) fn old(&self) -> &'a Id {
        &self.record.entry().id
    }

    /// The record's new file name, without its extension.
    pub(super) fn stem(&self) -> String {
        let old = self.old();
        let number = self.instead_of(written(self.record), Setting::Path);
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

    /// The new number, padded as the old one is `written` there.
    pub(super) fn instead_of(&self, written: &str, setting: Setting) -> String {
        let digits = id::digits(written);
        let is_habit = match setting {
            Setting::Path | Setting::Name => true,
            Setting::Heading => self.pads_headings,
            Setting::Unpadded => false,
        };
        let could_be_padded = digits >= self.width && is_habit;
        let width = match written.starts_with('0') {
            true => digits,
            false if could_be_padded => self.width,
            false => 1,
        };
        format!("{:0width$}", self.number)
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

/// How many more of the numbers after `marker` are padded than are too short for `width`.
fn padding_balance(marker: &str, text: &str, width: usize) -> isize {
    let mut balance = 0;
    for (at, _) in text.match_indices(marker) {
        let number = &text[at + marker.len()..];
        if number.starts_with('0') {
            balance += 1;
        } else if (1..width).contains(&id::digits(number)) {
            balance -= 1;
        }
    }
    balance
}
