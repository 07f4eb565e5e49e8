//! A place in a paged answer, which is good only for the answer that gave it.

use std::cell::LazyCell;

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
        format!(
            "{item}.{part}.{}",
            &adr_core::current::hash(&format!("{item} {part} {}", *self.subject))[..16]
        )
    }

    /// The place of a cursor, or the start for none. It is `None` for a cursor that this answer did not give.
    pub fn read(&self, cursor: Option<&str>) -> Option<(usize, usize)> {
        let Some(cursor) = cursor.map(str::trim).filter(|cursor| !cursor.is_empty()) else {
            return Some((0, 0));
        };
        let mut numbers = cursor.split('.').map(|number| number.parse().ok());
        Some((numbers.next()??, numbers.next()??)).filter(|place| self.write(*place) == cursor)
    }
}
