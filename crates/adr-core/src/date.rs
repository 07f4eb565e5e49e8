//! A date, as exact as its record gives it.

mod shapes;

use crate::text::{is_cjk, leading_digits};
use std::fmt;
use std::ops::Range;

/// A number outside these years is something else, such as a ticket's.
const YEARS: Range<u32> = 1900..2200;

/// A day, or a month where the record gives no day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: Option<u8>,
}

/// Something with the shape of a date at the start of a text.
#[derive(Debug)]
pub(crate) struct Scanned {
    /// Absent if it is no real date, or if day and month cannot be told apart.
    pub(crate) date: Option<Date>,
    pub(crate) length: usize,
}

impl Date {
    /// The given day, if the calendar has it.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Self::checked(year.into(), month.into(), Some(day.into()))
    }

    /// The day that opens `text` as `YYYY-MM-DD`.
    pub fn iso(text: &str) -> Option<Self> {
        let date = Self::scan(text)?.date?;
        let rest = text.strip_prefix(&date.to_string())?;
        if !date.has_day() || leading_digits(rest) > 0 {
            return None;
        }
        Some(date)
    }

    /// The number of months since the year 0, for putting dates on a scale.
    pub fn months(self) -> usize {
        usize::from(self.year) * 12 + usize::from(self.month) - 1
    }

    /// How many days later `other` is. A month with no day counts as its last day, by which all of it has passed.
    pub fn days_until(self, other: Self) -> i32 {
        const HOURS_IN_A_DAY: i64 = 24;
        let hours = self.last_day().duration_until(other.last_day()).as_hours();
        (hours / HOURS_IN_A_DAY) as i32
    }

    fn last_day(self) -> jiff::civil::Date {
        let (year, month) = (self.year.cast_signed(), self.month.cast_signed());
        match self.day {
            Some(day) => jiff::civil::date(year, month, day.cast_signed()),
            None => jiff::civil::date(year, month, 1).last_of_month(),
        }
    }

    pub(crate) fn has_day(self) -> bool {
        self.day.is_some()
    }

    /// Eight digits, as in `20190304`.
    pub(crate) fn compact(digits: &str) -> Option<Self> {
        if digits.len() != "YYYYMMDD".len() {
            return None;
        }
        let all: u32 = digits.parse().ok()?;
        Self::checked(all / 10_000, all / 100 % 100, Some(all % 100))
    }

    /// The date that opens `text`, in any of the usual shapes.
    pub(crate) fn scan(text: &str) -> Option<Scanned> {
        shapes::scan(text)
    }

    /// Every readable date in `text`.
    pub(crate) fn all_in(mut text: &str) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || take_next_date(&mut text))
    }

    fn checked(year: u32, month: u32, day: Option<u32>) -> Option<Self> {
        if !YEARS.contains(&year) {
            return None;
        }
        let real = jiff::civil::Date::new(
            year.try_into().ok()?,
            month.try_into().ok()?,
            day.unwrap_or(1).try_into().ok()?,
        )
        .ok()?;
        Some(Self {
            year: real.year().unsigned_abs(),
            month: real.month().unsigned_abs(),
            day: day.and(Some(real.day().unsigned_abs())),
        })
    }
}

/// Moves `rest` past its first readable date. A date starts a word, so "v2024-05-03" holds none.
fn take_next_date(rest: &mut &str) -> Option<Date> {
    loop {
        *rest = &rest[rest.find(is_in_a_word)?..];
        let word_length = rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len());
        let scanned = Date::scan(rest).unwrap_or(Scanned {
            date: Date::compact(&rest[..word_length]),
            length: word_length,
        });
        *rest = &rest[scanned.length..];
        if scanned.date.is_some() {
            return scanned.date;
        }
    }
}

/// Scripts without spaces set a date right beside a word.
fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() && !is_cjk(c)
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.year, self.month)?;
        if let Some(day) = self.day {
            write!(f, "-{day:02}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn dates_are_found_among_words() {
        let text = "v2024-05-03, drafted 20240504, 04/03/2024, agreed 6 May 2024, Июнь 2024";
        let found: Vec<String> = Date::all_in(text).map(|date| date.to_string()).collect();
        assert_eq!(found, ["2024-05-04", "2024-05-06", "2024-06"]);
    }

    #[test]
    fn an_iso_day_has_all_its_digits_and_no_more() {
        assert_eq!(Date::iso("2024-05-03 at noon"), Date::new(2024, 5, 3));
        for text in ["2024-5-3", "2024-05", "2024-05-031", "2024-02-30"] {
            assert_eq!(Date::iso(text), None, "{text}");
        }
    }
}
