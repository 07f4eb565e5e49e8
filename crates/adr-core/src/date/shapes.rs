//! The ways in which records write a date.

use super::{Date, Scanned};
use crate::vocabulary::{self, Language, in_all_languages};
use std::ops::RangeInclusive;

/// With the dashes that word processors put in place of a hyphen.
const SEPARATORS: [char; 6] = ['-', '/', '.', '‐', '‑', '–'];
const PLAIN_SEPARATORS: [char; 3] = ['-', '/', '.'];
/// In letters, with room to spare. The bound keeps a text without spaces from being read to its end
/// at each word.
const LONGEST_MONTH_NAME: usize = 16;
/// In bytes. The longest gap between a month's name and its number is " de ".
const LONGEST_GAP: usize = 4;
const LAST_MONTH: u32 = 12;

pub(super) fn scan(text: &str) -> Option<Scanned> {
    year_first(text)
        .or_else(|| year_last(text))
        .or_else(|| day_before_month_name(text))
        .or_else(|| month_name_first(text))
}

/// "2024-05-03", "2024-05", "2024. 5. 3" and "2024年5月3日".
fn year_first(text: &str) -> Option<Scanned> {
    let mut cursor = Cursor::new(text);
    let year = cursor.year()?;
    let separator = cursor.take(|c| SEPARATORS.contains(&c) || is_year_mark(c))?;
    let padding = padding_after(separator);
    cursor.skip(padding);
    let month = cursor.number(1..=2)?;
    let day = cursor.day_after_month(padding);
    if day.is_none() && separator == '.' {
        // "2024.1" is a version.
        return None;
    }
    // The time in "2024-05-03T09:30:00Z" belongs to the date.
    if day.is_some() && cursor.rest.starts_with('T') {
        cursor.skip("T0123456789:+-Z");
    }
    cursor.take(|c| is_day_mark(c) || is_month_mark(c));
    Some(cursor.finish(Date::checked(year, month, day)))
}

/// "3.5.2024", "23/05/2024" and "5/23/24".
fn year_last(text: &str) -> Option<Scanned> {
    let mut cursor = Cursor::new(text);
    let first = cursor.number(1..=2)?;
    let separator = cursor.take(|c| PLAIN_SEPARATORS.contains(&c))?;
    let second = cursor.number(1..=2)?;
    cursor.take(|c| c == separator)?;
    let year = match cursor.year() {
        Some(year) => year,
        // Only slashes go with a short year, since "1.2.24" is a version.
        None if separator == '/' => 2000 + cursor.number(2..=2)?,
        None => return None,
    };
    // Only dots fix the order. Otherwise "04/03/2024" is April to some teams and March to others.
    let date = if separator == '.' || first > LAST_MONTH || first == second {
        Date::checked(year, second, Some(first))
    } else if second > LAST_MONTH {
        Date::checked(year, first, Some(second))
    } else {
        None
    };
    Some(cursor.finish(date))
}

/// "3rd of May, 2024" and "3 de mayo de 2024".
fn day_before_month_name(text: &str) -> Option<Scanned> {
    let mut cursor = Cursor::new(text);
    let day = cursor.day()?;
    cursor.gap();
    let month = cursor.month_name()?;
    cursor.gap();
    let year = cursor.year()?;
    Some(cursor.finish(Date::checked(year, month, Some(day))))
}

/// "May 3, 2024" and "May 2024".
fn month_name_first(text: &str) -> Option<Scanned> {
    let mut cursor = Cursor::new(text);
    let month = cursor.month_name()?;
    cursor.gap();
    let day = cursor.day();
    cursor.gap();
    let year = cursor.year()?;
    Some(cursor.finish(Date::checked(year, month, day)))
}

/// Reads a text from its start. A method that finds nothing does not move on.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    fn finish(self, date: Option<Date>) -> Scanned {
        let length = self.text.len() - self.rest.len();
        Scanned { date, length }
    }

    fn number(&mut self, widths: RangeInclusive<usize>) -> Option<u32> {
        // One digit too many is enough to refuse a longer number.
        let opening = self.rest.bytes().take(widths.end() + 1);
        let width = opening.take_while(u8::is_ascii_digit).count();
        if !widths.contains(&width) {
            return None;
        }
        let (digits, rest) = self.rest.split_at(width);
        self.rest = rest;
        digits.parse().ok()
    }

    /// "0012-05" is a record's number and its section, so a year starts with its century.
    fn year(&mut self) -> Option<u32> {
        if !self.rest.starts_with("19") && !self.rest.starts_with("20") {
            return None;
        }
        self.number(4..=4)
    }

    /// "3" or "3rd".
    fn day(&mut self) -> Option<u32> {
        let day = self.number(1..=2)?;
        for ending in in_all_languages(|words| words.dates.day_endings) {
            if let Some(rest) = self.rest.strip_prefix(ending) {
                self.rest = rest;
                break;
            }
        }
        Some(day)
    }

    /// The "-03" of "2024-05-03".
    fn day_after_month(&mut self, padding: &str) -> Option<u32> {
        let mut ahead = *self;
        ahead.take(|c| SEPARATORS.contains(&c) || is_month_mark(c))?;
        ahead.skip(padding);
        let day = ahead.number(1..=2)?;
        *self = ahead;
        Some(day)
    }

    fn month_name(&mut self) -> Option<u32> {
        let opening = self.rest.chars().take(LONGEST_MONTH_NAME);
        let letters = opening.take_while(|c| c.is_alphabetic());
        let (word, rest) = self.rest.split_at(letters.map(char::len_utf8).sum());
        // Most words are not followed by a number, and need no look-up.
        let mut following = rest.bytes().take(LONGEST_GAP + 1);
        if word.is_empty() || !following.any(|byte| byte.is_ascii_digit()) {
            return None;
        }
        // The word alone finds "May2024". The Vietnamese "tháng 5" goes on after its word.
        let month = vocabulary::month(word).or_else(|| vocabulary::month(self.rest))?;
        self.rest = &self.rest[month.length..];
        Some(month.meaning)
    }

    /// What stands between the parts of a date with a month's name: ", " or " de ".
    fn gap(&mut self) {
        self.skip(" ,.-/\u{a0}");
        if !self.rest.starts_with(char::is_alphabetic) {
            return;
        }
        for joiner in in_all_languages(|words| words.dates.joiners) {
            if let Some(rest) = self.rest.strip_prefix(joiner)
                && let Some(rest) = rest.strip_prefix(' ')
            {
                self.rest = rest;
                return;
            }
        }
    }

    fn take(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        let first = self.rest.chars().next()?;
        self.rest = self.rest.strip_prefix(is_wanted)?;
        Some(first)
    }

    fn skip(&mut self, chars: &str) {
        self.rest = self.rest.trim_start_matches(|c| chars.contains(c));
    }
}

/// What may follow each separator of a date whose first is `separator`. "2024. 5. 3" is a date,
/// but "2024- 5 teams" is none.
fn padding_after(separator: char) -> &'static str {
    let is_spaced_mark = Language::ALL.iter().any(|language| {
        let dates = &language.words().dates;
        dates.space_after_marks && dates.year_mark == Some(separator)
    });
    if separator == '.' || is_spaced_mark {
        " "
    } else {
        ""
    }
}

fn is_year_mark(c: char) -> bool {
    let mut languages = Language::ALL.iter();
    languages.any(|language| language.words().dates.year_mark == Some(c))
}

fn is_month_mark(c: char) -> bool {
    let mut languages = Language::ALL.iter();
    languages.any(|language| language.words().dates.month_mark == Some(c))
}

fn is_day_mark(c: char) -> bool {
    let mut languages = Language::ALL.iter();
    languages.any(|language| language.words().dates.day_mark == Some(c))
}

#[cfg(test)]
mod tests {
    use super::scan;

    #[test]
    fn each_shape_is_read_to_its_end() {
        for (text, date) in [
            ("2024-05-03", "2024-05-03"),
            ("2024-05", "2024-05"),
            ("2024. 5. 3", "2024-05-03"),
            ("2024年5月3日", "2024-05-03"),
            ("2024年5月", "2024-05"),
            ("2024년 5월 3일", "2024-05-03"),
            ("2024-05-03T09:30:00Z", "2024-05-03"),
            ("3.5.2024", "2024-05-03"),
            ("23/05/2024", "2024-05-23"),
            ("5/23/24", "2024-05-23"),
            ("3rd of May, 2024", "2024-05-03"),
            ("3 de mayo de 2024", "2024-05-03"),
            ("1er août 2024", "2024-08-01"),
            ("May 3, 2024", "2024-05-03"),
            ("May 2024", "2024-05"),
        ] {
            let scanned = scan(text).expect(text);
            assert_eq!(scanned.date.expect(text).to_string(), date);
            assert_eq!(scanned.length, text.len(), "{text}");
        }
    }

    #[test]
    fn other_numbers_are_no_dates() {
        for text in [
            "2024.1",
            "1.2.24",
            "0012-05",
            "2024- 5 teams",
            "may 3 times",
        ] {
            assert!(scan(text).is_none(), "{text}");
        }
    }

    #[test]
    fn a_doubtful_date_has_a_length_and_no_value() {
        for text in ["04/03/2024", "2024-02-30"] {
            let scanned = scan(text).expect(text);
            assert_eq!((scanned.date, scanned.length), (None, text.len()));
        }
    }
}
