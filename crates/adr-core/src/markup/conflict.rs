//! The markers that git leaves in a file that it could not merge.

use super::{LineKind, Lines, Markup};
use memchr::memmem::Finder;
use std::sync::LazyLock;

/// The line between the two sides, `=======`, also underlines headings, and so proves nothing.
const MARKERS: [&str; 2] = ["<<<<<<< ", ">>>>>>> "];
static FINDERS: LazyLock<[Finder; 2]> = LazyLock::new(|| MARKERS.map(Finder::new));

/// The line of the first marker outside code, where a record about merging may show one.
pub fn first_marker(text: &str, markup: Markup) -> Option<usize> {
    if FINDERS
        .iter()
        .all(|finder| finder.find(text.as_bytes()).is_none())
    {
        return None;
    }
    for line in Lines::new(text, 0, markup) {
        let source = &text[line.span];
        if line.kind != LineKind::Hidden && MARKERS.iter().any(|marker| source.starts_with(marker))
        {
            return Some(line.number);
        }
    }
    None
}
