//! The number or date of a name. Each way of writing one is a function here.

use super::{Scheme, digits, unpad};
use crate::Date;
use std::ops::Range;

/// Any number of this many digits fits in a `u64`, and so does the next one.
const MOST_DIGITS: usize = 18;

/// The shapes of a date with dashes, where `9` stands for any digit.
const DAY: &str = "9999-99-99";
const MONTH: &str = "9999-99";

pub(super) struct Number {
    pub(super) scheme: Scheme,
    pub(super) key: Box<str>,
    /// Where it stands in the text that was read.
    pub(super) place: Range<usize>,
    pub(super) date: Option<Date>,
}

/// Reads a text that starts with a digit. A plain counter comes last, as each other shape starts
/// like one.
pub(super) fn read(text: &str) -> Option<Number> {
    compact_date(text)
        .or_else(|| dashed_date(text))
        .or_else(|| iteration(text))
        .or_else(|| counter(text))
}

/// `20190304-queue`
fn compact_date(text: &str) -> Option<Number> {
    let day = &text[..digits(text)];
    let date = Some(Date::compact(day)?);
    // `20260105-02-queue` is the second of its day. In `20260105-3-tiers` and
    // `20260105-2027-budget`, the digits belong to the title.
    if let Some(place) = counter_after(text, day.len(), '-')
        && matches!(place.len(), 2 | 3)
    {
        return Some(Number {
            scheme: Scheme::DayCounter,
            key: format!("{day}-{}", unpad(&text[place.clone()])).into(),
            place: 0..place.end,
            date,
        });
    }
    Some(Number {
        scheme: Scheme::Dated,
        key: day.into(),
        place: 0..day.len(),
        date,
    })
}

/// `2019-03-04-queue` and `2019-03-queue`.
fn dashed_date(text: &str) -> Option<Number> {
    let shape = [DAY, MONTH]
        .into_iter()
        .find(|shape| starts_with_shape(text, shape))?;
    let written = &text[..shape.len()];
    let date = Date::scan(written)?.date;
    // `2019-02-30-queue` is a mistyped date, but `2019-45-queue` is no date at all.
    if date.is_none() && shape == MONTH {
        return None;
    }
    // `2019-03-04_012-queue` is record 12. In `2019-03-04_12_factors`, the digits are not padded,
    // and belong to the title.
    if let Some(place) = counter_after(text, written.len(), '_')
        && place.len() >= 3
    {
        return Some(Number {
            scheme: Scheme::Sequential,
            key: unpad(&text[place.clone()]).into(),
            place,
            date,
        });
    }
    Some(Number {
        scheme: Scheme::Dated,
        key: written.replace('-', "").into(),
        place: 0..written.len(),
        date,
    })
}

/// `1.4.2-returns` is an iteration, and `1.4.2.01-refunds` one decision in it.
fn iteration(text: &str) -> Option<Number> {
    let end = text
        .find(|c: char| !c.is_ascii_digit() && c != '.')
        .unwrap_or(text.len());
    let dotted = text[..end].trim_end_matches('.');
    // `12.3-tiers` is record 12, with a dot before its title.
    if !matches!(dotted.split('.').count(), 3 | 4) || dotted.contains("..") {
        return None;
    }
    let parts: Vec<&str> = dotted.split('.').map(unpad).collect();
    Some(Number {
        scheme: Scheme::Iteration,
        key: parts.join(".").into(),
        place: 0..dotted.len(),
        date: None,
    })
}

/// `0012-queue`
fn counter(text: &str) -> Option<Number> {
    let width = digits(text);
    if width > MOST_DIGITS {
        return None;
    }
    // `012b-queue` was put in after record 12. After a single digit, a letter makes a word, as in
    // `3d-models`.
    let mut end = width;
    if width >= 2 && text[width..].starts_with(|c: char| c.is_ascii_alphabetic()) {
        end += 1;
    }
    // `12factor-apps`
    if !ends_number(&text[end..]) {
        return None;
    }
    let mut key = [unpad(&text[..width]), &text[width..end]].concat();
    key.make_ascii_lowercase();
    Some(Number {
        scheme: Scheme::Sequential,
        key: key.into(),
        place: 0..end,
        date: None,
    })
}

/// The place of the digits that follow a date and a separator, unless they start a word.
fn counter_after(text: &str, date_end: usize, separator: char) -> Option<Range<usize>> {
    let rest = text[date_end..].strip_prefix(separator)?;
    let width = digits(rest);
    if !ends_number(&rest[width..]) {
        return None;
    }
    let start = text.len() - rest.len();
    Some(start..start + width)
}

fn starts_with_shape(text: &str, shape: &str) -> bool {
    if text.len() < shape.len() {
        return false;
    }
    for (found, wanted) in text.bytes().zip(shape.bytes()) {
        let fits = match wanted {
            b'9' => found.is_ascii_digit(),
            _ => found == wanted,
        };
        if !fits {
            return false;
        }
    }
    ends_number(&text[shape.len()..])
}

fn ends_number(rest: &str) -> bool {
    !rest.starts_with(|c: char| c.is_ascii_alphanumeric())
}
