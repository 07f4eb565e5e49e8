//! A record's text, made safe and short enough to show.

use std::borrow::Cow;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const ELLIPSIS: char = '…';
/// In bytes: a few lines of a terminal.
const LONGEST_QUOTE: usize = 300;
/// In bytes. More is read than is quoted, because the targets of links are left out.
const LONGEST_QUOTE_SOURCE: usize = 2048;

/// Removes what could steer a terminal or reorder text. Line feeds and tabs stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    // A colour code such as `ESC[1;31m` goes whole, since its parameters are no text either.
    let mut parts = text.split("\x1b[");
    let mut kept = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let from_command = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        let after_command = from_command.strip_prefix(|c: char| c.is_ascii_alphabetic());
        kept.push_str(after_command.unwrap_or(from_command));
    }
    kept.retain(|c| !is_unsafe(c));
    Cow::Owned(kept)
}

fn is_unsafe(c: char) -> bool {
    let changes_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    changes_direction || (c.is_control() && c != '\n' && c != '\t')
}

/// Printable text on one line, with single spaces.
pub fn one_line(text: &str) -> String {
    // Every title passes through here, and most need no change.
    let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain && !text.as_bytes().windows(2).any(|pair| pair == b"  ") {
        return text.trim().into();
    }
    let mut line = String::with_capacity(text.len());
    for word in text.split_whitespace().map(printable) {
        if !line.is_empty() && !word.is_empty() {
            line.push(' ');
        }
        line.push_str(&word);
    }
    line
}

/// At most `bytes` bytes of `text`, ending in `…` if anything was cut. Never cuts a character.
pub fn clip(text: &str, bytes: usize) -> Cow<'_, str> {
    if text.len() <= bytes {
        return Cow::Borrowed(text);
    }
    let Some(room) = bytes.checked_sub(ELLIPSIS.len_utf8()) else {
        return Cow::Borrowed("");
    };
    let kept = text[..text.floor_char_boundary(room)].trim_end();
    Cow::Owned(format!("{kept}{ELLIPSIS}"))
}

/// Like [`clip`], but the cut is at the end of a word, unless that would lose most of the room.
pub fn clip_at_word(text: &str, bytes: usize) -> Cow<'_, str> {
    let clipped = clip(text, bytes);
    if text.len() <= bytes {
        return clipped;
    }
    let Some(kept) = clipped.strip_suffix(ELLIPSIS) else {
        return clipped;
    };
    // Chinese and Japanese have no spaces, and a line of theirs may end after any letter.
    let is_at_end = text[kept.len()..].starts_with(' ') || kept.ends_with(super::is_cjk);
    let words = match kept.rfind(' ') {
        Some(space) if !is_at_end && space >= kept.len() / 3 => &kept[..space],
        _ => kept,
    };
    let words = words.trim_end_matches([' ', ',', ';', ':', '(', '—', '–', '-', '+', '/']);
    Cow::Owned(format!("{words}{ELLIPSIS}"))
}

/// How many columns of a terminal `text` takes.
pub fn width(text: &str) -> usize {
    text.width()
}

/// At most `columns` columns of `text`, ending in `…` if anything was cut.
pub fn clip_to_width(text: &str, columns: usize) -> Cow<'_, str> {
    if text.width() <= columns {
        return Cow::Borrowed(text);
    }
    let mut kept = String::new();
    let mut used = 0;
    for c in text.chars() {
        used += c.width().unwrap_or(0);
        // The last column is for the ellipsis.
        if used >= columns {
            break;
        }
        kept.push(c);
    }
    kept.push(ELLIPSIS);
    Cow::Owned(kept)
}

/// A bounded one-line quotation, since a statement can be as long as its file.
pub fn quote(text: &str) -> String {
    let mut line = one_line(&text[..text.floor_char_boundary(LONGEST_QUOTE_SOURCE)]);
    let may_have_markup = line.bytes().any(|byte| matches!(byte, b']' | b'*'));
    if line.len() <= LONGEST_QUOTE && !may_have_markup {
        return line;
    }
    // The targets of links and emphasis cost bytes and tell a reader nothing.
    while let Some(shorter) = without_first_link(&line) {
        line = shorter;
    }
    // The stars of `src/**` are a glob.
    if line.contains("**") && !line.contains("/**") {
        line = line.replace("**", "");
    }
    clip(&line, LONGEST_QUOTE).into_owned()
}

/// `line` with its first inline link reduced to the label.
fn without_first_link(line: &str) -> Option<String> {
    let (up_to_target, from_target) = line.split_once("](")?;
    let (before, label) = up_to_target.rsplit_once('[')?;
    let (_, after) = from_target.split_once(')')?;
    Some([before, label, after].concat())
}

/// `word` as one argument of a command that we suggest, so that a shell neither splits it nor runs
/// a part of it.
pub fn shell_word(word: &str) -> String {
    let word = printable(word);
    // Only a NUL cannot be quoted, and that is not printable.
    shlex::try_quote(&word).unwrap_or_default().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quotation_keeps_only_what_a_reader_needs() {
        for (text, quoted) in [
            ("**Replaced** by\n[ADR-2](0002-b.md).", "Replaced by ADR-2."),
            ("Applies to src/**", "Applies to src/**"),
            ("\x1b[1;31mRejected\x1b[0m \u{202e} today", "Rejected today"),
        ] {
            assert_eq!(quote(text), quoted);
        }
    }

    #[test]
    fn the_ellipsis_counts_towards_the_limit() {
        assert_eq!(clip("承認済み", 10), "承認…");
        assert_eq!(
            clip_at_word("Queue orders, then retry", 19),
            "Queue orders…"
        );
        assert_eq!(clip_to_width("承認済み", 6), "承認…");
        assert_eq!(clip_to_width("accepted", 6), "accep…");
    }
}
