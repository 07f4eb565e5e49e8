//! Dates as records write them.

use std::fmt;

/// A day, or a month where the record gives no day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: Option<u8>,
}

/// Something with the shape of a date at the start of a text.
pub(crate) struct Scanned {
    /// Absent if it is no real date, or if day and month cannot be told apart.
    pub(crate) date: Option<Date>,
    pub(crate) length: usize,
}

const MONTHS: [&[&str]; 12] = [
    &["jan", "january", "januar", "enero", "janeiro", "janvier"],
    &[
        "feb",
        "february",
        "februar",
        "febrero",
        "fevereiro",
        "février",
    ],
    &["mar", "march", "märz", "marzo", "março", "mars"],
    &["apr", "april", "abril", "avril"],
    &["may", "mai", "mayo", "maio"],
    &["jun", "june", "juni", "junio", "junho", "juin"],
    &["jul", "july", "juli", "julio", "julho", "juillet"],
    &["aug", "august", "agosto", "août"],
    &[
        "sep",
        "sept",
        "september",
        "septiembre",
        "setembro",
        "septembre",
    ],
    &["oct", "october", "oktober", "octubre", "outubro", "octobre"],
    &["nov", "november", "noviembre", "novembro", "novembre"],
    &[
        "dec",
        "december",
        "dezember",
        "diciembre",
        "dezembro",
        "décembre",
    ],
];

impl Date {
    /// The given day, if the calendar has it.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Self::checked(year.into(), month.into(), Some(day.into()))
    }

    fn checked(year: u32, month: u32, day: Option<u32>) -> Option<Self> {
        let (month, day) = (
            u8::try_from(month).ok()?,
            day.map(u8::try_from).transpose().ok()?,
        );
        let year = u16::try_from(year)
            .ok()
            .filter(|year| (1900..2200).contains(year))?;
        jiff::civil::Date::new(
            year as i16,
            month.try_into().ok()?,
            day.unwrap_or(1).try_into().ok()?,
        )
        .ok()?;
        Some(Self { year, month, day })
    }

    /// Eight digits, as in `20190304`.
    pub(crate) fn compact(digits: &str) -> Option<Self> {
        let all: u32 = digits.parse().ok().filter(|_| digits.len() == 8)?;
        Self::checked(all / 10_000, all / 100 % 100, Some(all % 100))
    }

    /// The number of months since the year 0, for putting dates on a scale.
    pub fn months(self) -> usize {
        usize::from(self.year) * 12 + usize::from(self.month) - 1
    }

    /// The day that opens `text` as `YYYY-MM-DD`.
    pub fn iso(text: &str) -> Option<Self> {
        let date = Self::scan(text)?.date.filter(|date| date.has_day())?;
        text.strip_prefix(&date.to_string())
            .filter(|rest| crate::id::digits(rest) == 0)
            .map(|_| date)
    }

    pub(crate) fn has_day(self) -> bool {
        self.day.is_some()
    }

    /// Every readable date in `text`.
    pub(crate) fn all_in(text: &str) -> impl Iterator<Item = Self> {
        let mut at = 0;
        std::iter::from_fn(move || {
            loop {
                at += text[at..].find(|c: char| c.is_ascii_alphanumeric())?;
                let rest = &text[at..];
                let word = rest
                    .find(|c: char| !c.is_ascii_alphanumeric())
                    .unwrap_or(rest.len());
                let scanned = Self::scan(rest).unwrap_or(Scanned {
                    date: Self::compact(&rest[..word]),
                    length: word,
                });
                at += scanned.length;
                if scanned.date.is_some() {
                    return scanned.date;
                }
            }
        })
    }

    pub(crate) fn scan(text: &str) -> Option<Scanned> {
        [year_first, year_last, day_and_month_name, month_name_first]
            .iter()
            .find_map(|shape| {
                let mut cursor = Cursor(text);
                let date = shape(&mut cursor)?;
                Some(Scanned {
                    date,
                    length: text.len() - cursor.0.len(),
                })
            })
    }
}

type Shape = Option<Option<Date>>;

fn year_first(cursor: &mut Cursor) -> Shape {
    let year = cursor.year()?;
    let separator = cursor.one_of("-/.年년‐‑–")?;
    cursor.skip(if matches!(separator, '년' | '.') {
        " "
    } else {
        ""
    });
    let month = cursor.number(1..=2)?;
    let mut ahead = Cursor(cursor.0);
    let day = ahead.one_of("-/.月월‐‑–").and_then(|_| {
        ahead.skip(if matches!(separator, '년' | '.') {
            " "
        } else {
            ""
        });
        ahead.number(1..=2)
    });
    if day.is_some() {
        cursor.0 = ahead.0;
        if cursor.0.starts_with('T') {
            cursor.skip("T0123456789:+-Z");
        }
    } else if separator == '.' {
        return None;
    }
    cursor.one_of("日일月월");
    Some(Date::checked(year, month, day))
}

fn year_last(cursor: &mut Cursor) -> Shape {
    let first = cursor.number(1..=2)?;
    let separator = cursor.one_of("-/.")?;
    let second = cursor.number(1..=2)?;
    cursor.one_of("-/.").filter(|&again| again == separator)?;
    let year = match cursor.year() {
        Some(year) => year,
        None if separator == '/' => 2000 + cursor.number(2..=2)?,
        None => return None,
    };
    // Only dots fix the order. Otherwise 04/03 is April to some teams and March to others.
    Some(match (first, second) {
        (day, month) if separator == '.' || day > 12 || day == month => {
            Date::checked(year, month, Some(day))
        }
        (month, day) if day > 12 => Date::checked(year, month, Some(day)),
        _ => None,
    })
}

fn day_and_month_name(cursor: &mut Cursor) -> Shape {
    let day = cursor.day()?;
    cursor.gap();
    let month = cursor.month()?;
    cursor.gap();
    Some(Date::checked(cursor.year()?, month, Some(day)))
}

fn month_name_first(cursor: &mut Cursor) -> Shape {
    let month = cursor.month()?;
    cursor.gap();
    let day = cursor.day();
    cursor.gap();
    Some(Date::checked(cursor.year()?, month, day))
}

struct Cursor<'a>(&'a str);

impl Cursor<'_> {
    fn number(&mut self, widths: std::ops::RangeInclusive<usize>) -> Option<u32> {
        let width = self
            .0
            .bytes()
            .take(9)
            .take_while(u8::is_ascii_digit)
            .count();
        let number = self.0[..width]
            .parse()
            .ok()
            .filter(|_| widths.contains(&width))?;
        self.0 = &self.0[width..];
        Some(number)
    }

    fn year(&mut self) -> Option<u32> {
        (self.0.starts_with("19") || self.0.starts_with("20")).then(|| self.number(4..=4))?
    }

    fn day(&mut self) -> Option<u32> {
        let day = self.number(1..=2)?;
        self.0 = ["st", "nd", "rd", "th", "er"]
            .iter()
            .find_map(|end| self.0.strip_prefix(end))
            .unwrap_or(self.0);
        Some(day)
    }

    fn month(&mut self) -> Option<u32> {
        let length: usize = self
            .0
            .chars()
            .take(11)
            .take_while(|c| c.is_alphabetic())
            .map(char::len_utf8)
            .sum();
        let (word, rest) = self.0.split_at(length);
        // Most words are not followed by a number, and need no look-up.
        rest.bytes().take(5).find(u8::is_ascii_digit)?;
        let month = MONTHS
            .iter()
            .position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(word)))?;
        self.0 = rest;
        Some(month as u32 + 1)
    }

    fn one_of(&mut self, chars: &str) -> Option<char> {
        let c = self.0.chars().next().filter(|&c| chars.contains(c))?;
        self.0 = &self.0[c.len_utf8()..];
        Some(c)
    }

    fn skip(&mut self, chars: &str) {
        self.0 = self.0.trim_start_matches(|c| chars.contains(c));
    }

    fn gap(&mut self) {
        self.skip(" ,.-/\u{a0}");
        self.0 = ["de ", "of "]
            .iter()
            .find_map(|word| self.0.strip_prefix(word))
            .unwrap_or(self.0);
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.year, self.month)?;
        self.day.map_or(Ok(()), |day| write!(f, "-{day:02}"))
    }
}
