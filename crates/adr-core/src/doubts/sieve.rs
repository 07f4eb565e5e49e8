//! Finds where a text may name one of a few records, at about the speed of reading it.
//!
//! It may find too much, but never too little: what it passes over is not parsed.

use crate::Record;
use crate::id::{self, Scheme};
use memchr::memmem::{self, Finder};

/// With more records than this, searching for each costs more than parsing every text.
const MOST_RECORDS: usize = 48;
/// In bytes. The last number of "ADRs 4, 5, 6 and 9" lies this near its prefix.
const LIST_REACH: usize = 64;
/// "007" is a record, but "07" may be a month.
const SHORTEST_PADDING: usize = 3;

pub(super) struct Sieve {
    /// Without leading zeros.
    numbers: Vec<Finder<'static>>,
    /// Dates, and the words of file names. A link with an old number still has the right words.
    names: Vec<Finder<'static>>,
}

impl Sieve {
    /// It is `None` if every text must be parsed.
    pub(super) fn of(records: &[Record]) -> Option<Self> {
        if records.len() > MOST_RECORDS {
            return None;
        }
        let mut sieve = Self {
            numbers: Vec::new(),
            names: Vec::new(),
        };
        for record in records {
            let id = &record.entry().id;
            // The anchor that names an entry is made from its title, and has too many spellings.
            if record.is_entry() {
                sieve.names.push(finder("](#"));
                let file = crate::path::file_name(record.path());
                sieve.names.push(finder(&format!("{file}#")));
            }
            let written = &id.stem[id.digits.clone()];
            let first_number = &written[..id::digits(written)];
            match id.scheme {
                Scheme::Sequential => sieve.numbers.push(finder(id::unpad(first_number))),
                Scheme::Named => sieve.names.push(finder(&id.stem)),
                Scheme::Dated | Scheme::DayCounter | Scheme::Iteration => {
                    sieve.names.push(finder(written));
                }
            }
            if id.scheme != Scheme::Named && id.slug().contains(['-', '_']) {
                sieve.names.push(finder(id.slug()));
            }
        }
        Some(sieve)
    }

    /// Whether a file's bytes may name a record, in whatever encoding they are.
    pub(super) fn may_pass(&self, bytes: &[u8]) -> bool {
        let is_utf_16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
        let depends_on_encoding = self.names.iter().any(|name| !name.needle().is_ascii());
        is_utf_16
            || self.hits(bytes).next().is_some()
            || (depends_on_encoding && str::from_utf8(bytes).is_err())
    }

    /// The offsets of the possible mentions, in no order.
    pub(super) fn hits(&self, text: &[u8]) -> impl Iterator<Item = usize> {
        let numbers = self.numbers.iter().flat_map(move |number| {
            let length = number.needle().len();
            let places = number.find_iter(text);
            places.filter(move |&at| may_be_a_reference(&text[..at], length, &text[at + length..]))
        });
        numbers.chain(self.names.iter().flat_map(|name| name.find_iter(text)))
    }
}

fn finder(needle: &str) -> Finder<'static> {
    Finder::new(needle).into_owned()
}

/// Whether the number of `length` digits between these bytes is written as that of a record may be.
fn may_be_a_reference(before: &[u8], length: usize, after: &[u8]) -> bool {
    if after.first().is_some_and(u8::is_ascii_digit) {
        return false;
    }
    let zeros = before
        .iter()
        .rev()
        .take_while(|&&byte| byte == b'0')
        .count();
    let before = &before[..before.len() - zeros];
    if before.last().is_some_and(u8::is_ascii_digit) {
        return false;
    }
    let is_padded = zeros > 0 && zeros + length >= SHORTEST_PADDING;
    // "7-queue.md", "7.md" and "(../7)"
    let is_in_path = matches!(after, [b'-' | b'_' | b'.', next, ..] if next.is_ascii_alphabetic())
        || matches!(before, [.., b'/' | b'['] | [.., b']', b'(']);
    // "D7" and "dec-7"
    let has_prefix = match before {
        [.., letter, b'-' | b'_'] | [.., letter] => letter.is_ascii_alphabetic(),
        [] => false,
    };
    is_padded || is_in_path || has_prefix || follows_a_prefix(before)
}

/// "ADR 7", and the later numbers of "ADRs 4, 5 and 7".
fn follows_a_prefix(before: &[u8]) -> bool {
    let near = &before[before.len().saturating_sub(LIST_REACH)..];
    memmem::find(near, b"DR").is_some() || memmem::find(near, b"dr").is_some()
}
