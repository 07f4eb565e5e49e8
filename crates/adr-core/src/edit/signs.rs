//! The emoji that some logs put before a status word, as in `✅ Accepted`.

use crate::Declared;
use std::ops::Range;

/// The first of each status is written where the log has no example.
const SIGNS: [(Declared, &str); 5] = [
    (Declared::Accepted, "✅🟢✔"),
    (Declared::Proposed, "🟡📝🤔"),
    (Declared::Superseded, "🔄⌛⚫"),
    (Declared::Deprecated, "⛔"),
    (Declared::Rejected, "❌🔴"),
];
/// It follows some signs, to ask for their coloured form.
const SELECTOR: char = '\u{fe0f}';

/// Where the first sign stands in `text`.
pub(super) fn find(text: &str) -> Option<Range<usize>> {
    let (start, sign) = text.char_indices().find(|&(_, c)| is_sign(c))?;
    let after = text[start + sign.len_utf8()..].trim_start_matches(SELECTOR);
    Some(start..text.len() - after.len())
}

/// The sign that most logs have for a status.
pub(super) fn usual(status: Declared) -> Option<&'static str> {
    let (_, signs) = SIGNS.iter().find(|(known, _)| *known == status)?;
    Some(&signs[find(signs)?])
}

fn is_sign(c: char) -> bool {
    SIGNS.iter().any(|(_, signs)| signs.contains(c))
}
