//! The identity that a file name gives a record. References are read with the same grammar.

use crate::Date;
use std::ops::Range;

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

const SEPARATORS: [char; 5] = ['-', '_', ' ', '.', '‑'];

impl Id {
    pub(crate) fn parse(stem: &str) -> Self {
        Self::numbered(stem).unwrap_or_else(|| Self {
            scheme: Scheme::Named,
            stem: stem.into(),
            series: "".into(),
            key: stem.to_lowercase().into(),
            digits: 0..0,
            date: None,
        })
    }

    pub(crate) fn numbered(stem: &str) -> Option<Self> {
        let (start, series) = prefix(stem)?;
        let rest = &stem[start..];
        let id = |scheme, key: String, digits: Range<usize>, date| {
            let digits = start + digits.start..start + digits.end;
            Some(Self {
                scheme,
                stem: stem.into(),
                series: series.as_str().into(),
                key: key.into(),
                digits,
                date,
            })
        };
        let width = digits(rest);
        if let Some(date) = Date::compact(&rest[..width]) {
            let counter = rest[width..].strip_prefix('-').map_or(0, digits);
            let end = width + 1 + counter;
            return if (2..=3).contains(&counter) && ends_number(&rest[end..]) {
                id(
                    Scheme::DayCounter,
                    format!("{}-{}", &rest[..width], unpad(&rest[width + 1..end])),
                    0..end,
                    Some(date),
                )
            } else {
                id(Scheme::Dated, rest[..width].into(), 0..width, Some(date))
            };
        }
        if let Some((date, end)) = dashed_date(rest) {
            let counter = rest[end..].strip_prefix('_').map_or(0, digits);
            return if counter >= 3 && ends_number(&rest[end + 1 + counter..]) {
                let number = end + 1..end + 1 + counter;
                id(
                    Scheme::Sequential,
                    unpad(&rest[number.clone()]).into(),
                    number,
                    date,
                )
            } else {
                id(Scheme::Dated, rest[..end].replace('-', ""), 0..end, date)
            };
        }
        let dotted = rest[..rest
            .find(|c: char| !c.is_ascii_digit() && c != '.')
            .unwrap_or(rest.len())]
            .trim_end_matches('.');
        if (3..=4).contains(&dotted.split('.').count()) && !dotted.contains("..") {
            let key = dotted.split('.').map(unpad).collect::<Vec<_>>().join(".");
            return id(Scheme::Iteration, key, 0..dotted.len(), None);
        }
        let letter =
            usize::from(width >= 2 && rest[width..].starts_with(|c: char| c.is_ascii_alphabetic()));
        if width > 18 || !ends_number(&rest[width + letter..]) {
            return None;
        }
        let key = format!(
            "{}{}",
            unpad(&rest[..width]),
            rest[width..width + letter].to_ascii_lowercase()
        );
        id(Scheme::Sequential, key, 0..width + letter, None)
    }

    /// The words after the number.
    pub(crate) fn slug(&self) -> &str {
        self.stem[self.digits.end..].trim_start_matches(SEPARATORS)
    }

    pub(crate) fn has_prefix(&self) -> bool {
        self.stem.starts_with(|c: char| c.is_ascii_alphabetic()) && self.scheme != Scheme::Named
    }

    /// The counter's value, for a sequential record.
    pub(crate) fn number(&self) -> Option<u64> {
        (self.scheme == Scheme::Sequential).then(|| self.key[..digits(&self.key)].parse().ok())?
    }

    /// The number, padded if `model`, another number as someone wrote it, is.
    pub(crate) fn number_like(&self, model: &str) -> String {
        match self.number() {
            Some(number) if model.starts_with('0') => {
                format!("{number:0width$}", width = digits(model))
            }
            Some(number) => number.to_string(),
            None => self.stem[self.digits.clone()].into(),
        }
    }

    /// Whether a second record with this key is a fault.
    pub(crate) fn is_exclusive(&self) -> bool {
        !matches!(self.scheme, Scheme::Dated | Scheme::Named)
    }

    pub(crate) fn display(&self) -> String {
        if !self.is_exclusive() {
            return crate::text::one_line(&self.stem);
        }
        let number = &self.stem[self.digits.clone()];
        if self.series.is_empty() {
            return ["ADR-", number].concat();
        }
        format!(
            "{}-{number}",
            self.stem[..self.digits.start].trim_end_matches(SEPARATORS)
        )
    }

    /// The numbers of the key, for ordering.
    pub(crate) fn order(&self) -> [u64; 4] {
        let mut numbers = self
            .key
            .split(['.', '-'])
            .map(|part| part[..digits(part)].parse().unwrap_or(0));
        std::array::from_fn(|_| numbers.next().unwrap_or(0))
    }
}

/// Where the number starts, and the series that the letters before it name.
fn prefix(stem: &str) -> Option<(usize, String)> {
    let start = stem
        .bytes()
        .take(48)
        .position(|byte| byte.is_ascii_digit())?;
    if start == 0 {
        return Some((0, String::new()));
    }
    let words: Vec<&str> = stem[..start]
        .split(SEPARATORS)
        .filter(|word| !word.is_empty())
        .collect();
    let marker = words.iter().position(|word| is_marker(word))?;
    let padded = digits(&stem[start..]) >= 3;
    let plausible = words
        .iter()
        .all(|word| word.bytes().all(|byte| byte.is_ascii_alphabetic()))
        && (marker == 0
            || (words[marker].eq_ignore_ascii_case("adr")
                && (marker == 1 || (marker == 2 && padded))))
        && (words.len() == marker + 1 || (words.len() == marker + 2 && padded));
    let series = words.join("-").to_ascii_uppercase();
    plausible.then(|| {
        (
            start,
            if matches!(series.as_str(), "ADR" | "DECISION") {
                String::new()
            } else {
                series
            },
        )
    })
}

fn is_marker(word: &str) -> bool {
    let is_kind_of_record = word.len() <= 4 && word.to_ascii_lowercase().ends_with("dr");
    is_kind_of_record
        || ["ad", "dec", "decision"]
            .iter()
            .any(|marker| word.eq_ignore_ascii_case(marker))
}

/// `2019-03-04` or `2019-03`, and its length. The date is absent if the calendar has no such day.
fn dashed_date(text: &str) -> Option<(Option<Date>, usize)> {
    let fits = |shape: &str| {
        text.len() >= shape.len()
            && text.bytes().zip(shape.bytes()).all(|(b, s)| {
                if s == b'9' {
                    b.is_ascii_digit()
                } else {
                    b == s
                }
            })
            && ends_number(&text[shape.len()..])
    };
    let length = ["9999-99-99", "9999-99"]
        .into_iter()
        .find(|shape| fits(shape))?
        .len();
    let date = Date::scan(&text[..length])?.date;
    (date.is_some() || length == 10).then_some((date, length))
}

fn ends_number(rest: &str) -> bool {
    !rest.starts_with(|c: char| c.is_ascii_alphanumeric())
}

pub(crate) fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

pub(crate) fn unpad(number: &str) -> &str {
    let trimmed = number.trim_start_matches('0');
    if trimmed.is_empty() { "0" } else { trimmed }
}
