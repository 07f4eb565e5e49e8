//! Answers the one question about a line that its markup cannot: whether it is a status.

use crate::markup::{Lines, Markup};

impl<'a> Lines<'a> {
    /// The lines of `text` from the offset `start`, which is where the front matter ends.
    /// "Accepted" above `---` is a status and a rule, where another word would be a heading.
    pub(crate) fn new(text: &'a str, start: usize, markup: Markup) -> Self {
        Self::asking(text, start, markup, super::is_status)
    }
}
