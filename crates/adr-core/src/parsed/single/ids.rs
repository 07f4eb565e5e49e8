//! The ID that opens an entry of a single-file log, in whatever scheme that file has.

use crate::id::{Id, Scheme, digits, unpad};

/// Room for `ACME-SHOP-DEC-`. A number that starts later is part of a title.
const LONGEST_PREFIX: usize = 24;
/// The most words in a prefix, as in `ACME-SHOP-DEC`.
const MOST_WORDS: usize = 3;
/// Room for a day without dashes. A longer number counts nothing.
const MOST_DIGITS: usize = 8;

/// What may stand between the words of a prefix, and before its number.
const JOINERS: [char; 7] = ['-', '_', '‑', '–', '.', ' ', '#'];

/// Words that only say "decision". `Decision 4` counts with plain `4`, as `ADR-4` does.
#[rustfmt::skip]
const PLAIN_PREFIXES: [&str; 24] = [
    "adr", "decision", "decisión", "decisão", "decisao", "décision", "decisione", "entscheidung",
    "beslissing", "besluit", "beslut", "decyzja", "karar", "keputusan", "решение", "рішення",
    "决策", "决定", "決策", "決定", "결정", "entry", "record", "no",
];

impl Id {
    /// The ID that opens a text: `D-012`, `D3`, `ADR 005b`, `Decision #4`, `UI-2.1` or `4`. Its stem
    /// is that opening as written.
    pub(crate) fn opening_entry(text: &str) -> Option<Self> {
        let mut opening = text.bytes().take(LONGEST_PREFIX + 1);
        let start = opening.position(|byte| byte.is_ascii_digit())?;
        let series = series_of(&text[..start])?;
        let end = start + number_length(&text[start..], start > 0)?;
        let parts: Vec<&str> = text[start..end].split(['.', '-']).map(unpad).collect();
        Some(Self {
            scheme: Scheme::Sequential,
            stem: text[..end].into(),
            series: series.into(),
            key: parts.join(".").to_ascii_lowercase().into(),
            digits: start..end,
            ..Self::parse("")
        })
    }

    /// The same, if the text is nothing but that ID.
    pub(crate) fn of_entry(text: &str) -> Option<Self> {
        Self::opening_entry(text).filter(|id| id.stem.len() == text.len())
    }

    /// The letters before the number, without what joins them to it.
    pub(crate) fn written_prefix(&self) -> &str {
        self.stem[..self.digits.start].trim_matches(JOINERS)
    }
}

/// The counter that a prefix names, or `None` if these are the words of a title.
fn series_of(prefix: &str) -> Option<String> {
    let words: Vec<&str> = prefix.split(JOINERS).filter(|w| !w.is_empty()).collect();
    let series = match words[..] {
        [] if matches!(prefix, "" | "#") => return Some(String::new()),
        [] => return None,
        [word] if PLAIN_PREFIXES.contains(&word.to_lowercase().as_str()) => String::new(),
        _ => words.join("-").to_ascii_uppercase(),
    };
    if !prefix.starts_with(char::is_alphabetic) {
        return None;
    }
    if series.is_empty() {
        return Some(series);
    }
    let are_letters = series.bytes().all(|b| b.is_ascii_alphabetic() || b == b'-');
    if !are_letters || words.len() > MOST_WORDS {
        return None;
    }
    // "Use Postgres 16" and "Python 3" are titles, but "DEC 4" is an ID.
    if prefix.contains(' ') && (words.len() > 1 || words[0] != series) {
        return None;
    }
    Some(series)
}

/// The length of `012`, `005b`, `2.1` or, after a prefix, `2031-03-02-1`.
fn number_length(text: &str, has_prefix: bool) -> Option<usize> {
    let mut end = digits(text);
    if end > MOST_DIGITS {
        return None;
    }
    while text[end..].starts_with('.') || (has_prefix && text[end..].starts_with('-')) {
        let more = digits(&text[end + 1..]);
        if more == 0 {
            break;
        }
        end += 1 + more;
    }
    // `D-4b` was put in after `D-4`, but "3D models" opens with a word.
    let is_suffix = |c: char| c.is_ascii_lowercase() || (has_prefix && c.is_ascii_uppercase());
    if text[end..].starts_with(is_suffix) {
        end += 1;
    }
    if text[end..].starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    Some(end)
}

#[cfg(test)]
mod tests {
    use super::Id;

    #[test]
    fn an_entry_may_have_any_scheme() {
        let rows = [
            ("D-012 — Rota", "D 12"),
            ("D3. Rota", "D 3"),
            ("ADR 005b：Rota", " 5b"),
            ("Decision #4: Rota", " 4"),
            ("UI-2.1 Rota", "UI 2.1"),
            ("DEC 4", "DEC 4"),
            ("4. Rota", " 4"),
            ("Use Postgres 16", "none"),
            ("Python 3", "none"),
            ("3D models", "none"),
        ];
        for (text, expected) in rows {
            let found = Id::opening_entry(text).map(|id| format!("{} {}", id.series, id.key));
            assert_eq!(found.as_deref().unwrap_or("none"), expected, "{text}");
        }
    }
}
