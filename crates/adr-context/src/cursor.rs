//! A place in a paged answer, which is good only for the answer that gave it.

use std::cell::LazyCell;
use std::fmt;

/// Enough digits of a hash that a cursor of another answer never passes by chance.
const SEAL_DIGITS: usize = 16;

/// Reads and writes the cursors of one answer. A place is an item, and an offset or part within it.
pub struct Cursor<'a> {
    subject: LazyCell<String, &'a dyn Fn() -> String>,
}

impl<'a> Cursor<'a> {
    /// `subject` describes all that the answer depends on. It is called only if a cursor is read or written.
    pub fn new(subject: &'a dyn Fn() -> String) -> Self {
        Self {
            subject: LazyCell::new(subject),
        }
    }

    /// The cursor of a place.
    pub fn write(&self, (item, part): (usize, usize)) -> String {
        let seal = adr_core::current::hash(&format!("{item} {part} {}", *self.subject));
        format!("{item}.{part}.{}", &seal[..SEAL_DIGITS])
    }

    /// The place of a cursor, or the start for none. It is `None` for a cursor that this answer did not give.
    pub fn read(&self, cursor: Option<&str>) -> Option<(usize, usize)> {
        let cursor = cursor.unwrap_or_default().trim();
        if cursor.is_empty() {
            return Some((0, 0));
        }
        let mut numbers = cursor.split('.');
        let item = numbers.next()?.parse().ok()?;
        let part = numbers.next()?.parse().ok()?;
        if self.write((item, part)) != cursor {
            return None;
        }
        Some((item, part))
    }
}

impl fmt::Debug for Cursor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cursor").finish_non_exhaustive()
    }
}
