//! The markers that git leaves in a file that it could not merge.

use super::{LineKind, Lines, Markup};

/// The line between the two sides, `=======`, also underlines headings, and so proves nothing.
const MARKERS: [&str; 2] = ["<<<<<<< ", ">>>>>>> "];

/// The line of the first marker outside code, where a record about merging may show one.
pub fn first_marker(text: &str, markup: Markup) -> Option<usize> {
    // Hardly any file has a marker, and a search is far cheaper than classifying each line.
    let mut brackets = memchr::memchr2_iter(b'<', b'>', text.as_bytes());
    if !brackets.any(|at| MARKERS.iter().any(|marker| text[at..].starts_with(marker))) {
        return None;
    }
    // Only code matters here, so a value may as well pass for a heading.
    for line in Lines::asking(text, 0, markup, |_| false) {
        let source = &text[line.span];
        let is_marker = MARKERS.iter().any(|marker| source.starts_with(marker));
        if is_marker && line.kind != LineKind::Hidden {
            return Some(line.number);
        }
    }
    None
}
