//! Which rows need reading. `show` and the hook ask about a few records, and a table may have thousands of rows.

use crate::markers::{INDEX_END, INDEX_START};
use crate::{Record, id};

/// For more records than this, searching a row costs as much as reading it.
const MOST_SOUGHT: usize = 32;

/// The records whose rows are asked for.
#[derive(Clone, Copy)]
pub(crate) enum Sought<'r, 'a> {
    All,
    Only(&'r [Record<'a>]),
}

impl Sought<'_, '_> {
    /// Whether a page may have a row for one of them, outside our generated table.
    pub(super) fn may_be_in_page(self, text: &str) -> bool {
        if let Some((before, rest)) = text.split_once(INDEX_START)
            && let Some((_, after)) = rest.split_once(INDEX_END)
        {
            return self.may_be_in(before) || self.may_be_in(after);
        }
        self.may_be_in(text)
    }

    /// It is false only if these words can name none of them.
    pub(super) fn may_be_in(self, words: &str) -> bool {
        match self {
            Self::Only(records) if records.len() <= MOST_SOUGHT => {
                // The target of "[Poll][first]" stands elsewhere.
                words.contains("][") || records.iter().any(|&record| may_name(words, record))
            }
            _ => true,
        }
    }
}

fn may_name(words: &str, record: Record) -> bool {
    let id = &record.entry().id;
    // A name without a number may be written in any case, or with escapes.
    if id.digits.is_empty() {
        return true;
    }
    // `0001-poll` still means the record that has since become `0003-poll`.
    if !id.slug().is_empty() && words.contains(id.slug()) {
        return true;
    }
    if id.scheme != id::Scheme::Sequential {
        return words.contains(&id.stem[id.digits.clone()]) || words.contains(&*id.key);
    }
    // The key of `0012a` is `12a`.
    let own = &id.key[..id::digits(&id.key)];
    let mut numbers = words.split(|c: char| !c.is_ascii_digit());
    numbers.any(|number| !number.is_empty() && id::unpad(number) == own)
}
