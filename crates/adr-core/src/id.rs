//! The identity that a file name gives a record. References are read with the same grammar.
//!
//! A name is a prefix, a number and a slug, as in `ADR-` `0012` `-queue`. The `prefix` module
//! reads the first and the `number` module the second.

mod number;
mod prefix;
#[cfg(test)]
mod tests;

use crate::{Date, path, text};
use prefix::Words;
use std::ops::Range;

/// What may stand between the parts of a name. The last is the hyphen that does not break.
const SEPARATORS: [char; 5] = ['-', '_', ' ', '.', '‑'];

/// How a name identifies its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scheme {
    /// `0012-queue`, `ADR-012`, `2019-03-04_012-queue`.
    Sequential,
    /// `20190304-queue`: several may share a day.
    Dated,
    /// `20260105-02-queue`.
    DayCounter,
    /// `1.4.2-returns` and `1.4.2.01-refunds`.
    Iteration,
    /// No number and no date.
    Named,
}

/// What a name says about its record.
#[derive(Clone, Debug)]
pub(crate) struct Id {
    pub(crate) scheme: Scheme,
    /// The name as written, without an extension.
    pub(crate) stem: Box<str>,
    /// An uppercase prefix with its own counter, such as `ACME-ADR-BIL`. Empty for plain `ADR`.
    pub(crate) series: Box<str>,
    /// The number without padding, equal for every way to write it.
    pub(crate) key: Box<str>,
    /// Where the number stands in the stem.
    pub(crate) digits: Range<usize>,
    pub(crate) date: Option<Date>,
}

impl Id {
    /// The ID that a path gives: its file's, or for a README its folder's.
    pub(crate) fn of_path(file: &str) -> Self {
        // `0012-queue/README.md` is record 12.
        if is_front_page(file)
            && let Some(id) = Self::of_folder(path::file_name(path::folder(file)))
        {
            return id;
        }
        Self::parse(path::stem(file))
    }

    fn of_folder(name: &str) -> Option<Self> {
        let id = Self::numbered(name)?;
        // `2024/README.md` introduces a year. `ADR-7/`, `7-queue/` and `007/` are records.
        let is_bare_number = !id.has_prefix() && id.slug().is_empty() && !name.starts_with('0');
        if is_bare_number {
            return None;
        }
        Some(id)
    }

    /// The ID of any name. One with no number and no date is its own key.
    pub(crate) fn parse(stem: &str) -> Self {
        if let Some(id) = Self::numbered(stem) {
            return id;
        }
        // Only a counter pads, so `record-007-queue` has a number and `use-http-2` has none.
        if let Some(id) = Self::after_any_word(stem).filter(Self::is_padded) {
            return id;
        }
        Self {
            scheme: Scheme::Named,
            stem: stem.into(),
            series: "".into(),
            key: stem.to_lowercase().into(),
            digits: 0..0,
            date: None,
        }
    }

    /// The ID of a name that has a number or a date.
    pub(crate) fn numbered(stem: &str) -> Option<Self> {
        Self::read(stem, Words::Telling)
    }

    /// The ID that a name such as `FA-100-fares` has, if its log counts by that word.
    pub(crate) fn after_any_word(stem: &str) -> Option<Self> {
        Self::read(stem, Words::Any).filter(|id| id.scheme == Scheme::Sequential)
    }

    fn read(stem: &str, allowed: Words) -> Option<Self> {
        let prefix = prefix::read(stem, allowed)?;
        let number = number::read(&stem[prefix.length..])?;
        Some(Self {
            scheme: number.scheme,
            stem: stem.into(),
            series: prefix.series.into(),
            key: number.key,
            digits: prefix.length + number.place.start..prefix.length + number.place.end,
            date: number.date,
        })
    }

    /// The words after the number.
    pub(crate) fn slug(&self) -> &str {
        self.stem[self.digits.end..].trim_start_matches(SEPARATORS)
    }

    /// Whether letters such as `ADR-` stand before the number.
    pub(crate) fn has_prefix(&self) -> bool {
        self.scheme != Scheme::Named && self.stem.starts_with(|c: char| c.is_ascii_alphabetic())
    }

    /// Whether it has a number or a date with nothing before it, or with a marker such as `ADR`.
    pub(crate) fn is_marked(&self) -> bool {
        self.scheme != Scheme::Named
            && (self.series.is_empty() || self.series.split('-').any(prefix::is_marker))
    }

    /// Whether its number has a leading zero.
    pub(crate) fn is_padded(&self) -> bool {
        prefix::is_padded(self.written_number())
    }

    /// The counter's value, for a sequential record.
    pub(crate) fn number(&self) -> Option<u64> {
        if self.scheme != Scheme::Sequential {
            return None;
        }
        leading_number(&self.key)
    }

    /// The number, padded if `model`, another number as someone wrote it, is.
    pub(crate) fn number_like(&self, model: &str) -> String {
        let Some(number) = self.number() else {
            return self.written_number().into();
        };
        if model.starts_with('0') {
            return format!("{number:0width$}", width = digits(model));
        }
        number.to_string()
    }

    /// Whether a second record with this key is a fault.
    pub(crate) fn is_exclusive(&self) -> bool {
        match self.scheme {
            Scheme::Sequential | Scheme::DayCounter | Scheme::Iteration => true,
            Scheme::Dated | Scheme::Named => false,
        }
    }

    /// The ID as it is printed: `ADR-0012`, or the whole name where the number may be shared.
    pub(crate) fn display(&self) -> String {
        if !self.is_exclusive() {
            return text::one_line(&self.stem);
        }
        if self.series.is_empty() {
            return ["ADR-", self.written_number()].concat();
        }
        let prefix = self.stem[..self.digits.start].trim_end_matches(SEPARATORS);
        format!("{prefix}-{}", self.written_number())
    }

    /// The numbers of the key, for ordering. The longest key, such as `1.4.2.1`, has four.
    pub(crate) fn order(&self) -> [u64; 4] {
        let mut order = [0; 4];
        for (place, part) in order.iter_mut().zip(self.key.split(['.', '-'])) {
            *place = leading_number(part).unwrap_or(0);
        }
        order
    }

    fn written_number(&self) -> &str {
        &self.stem[self.digits.clone()]
    }
}

/// Whether a file speaks for its folder, as the one that a forge or a site shows for it.
pub(crate) fn is_front_page(file: &str) -> bool {
    let stem = path::stem(file);
    stem.eq_ignore_ascii_case("readme") || stem.eq_ignore_ascii_case("index")
}

/// How many digits a text starts with.
pub(crate) fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// A number without its leading zeros.
pub(crate) fn unpad(number: &str) -> &str {
    let trimmed = number.trim_start_matches('0');
    if trimmed.is_empty() { "0" } else { trimmed }
}

fn leading_number(text: &str) -> Option<u64> {
    text[..digits(text)].parse().ok()
}
