//! Hides the markup in a value, without moving the rest.

/// A value with comments, quote marks and odd spaces blanked out. Every other byte keeps its
/// offset, so that an edit can find it in the file.
pub(crate) fn blank_markup(value: &str) -> String {
    if !value.bytes().any(may_be_markup) {
        return value.into();
    }
    // Each replacement has as many bytes as what it replaces.
    let mut text = value
        .replace('\u{a0}', "  ")
        .replace("&nbsp;", "      ")
        .replace("\n>", "\n ");
    blank_comments(&mut text, "<!--", "-->");
    blank_comments(&mut text, "{/*", "*/}");
    text
}

/// Most values have none of these bytes, and so need no search. 0xa0 ends a no-break space.
fn may_be_markup(byte: u8) -> bool {
    matches!(byte, 0xa0 | b'&' | b'>' | b'<' | b'{')
}

/// A comment that never closes hides the rest of the value.
fn blank_comments(text: &mut String, open: &str, close: &str) {
    let mut from = 0;
    while let Some(offset) = text[from..].find(open) {
        let start = from + offset;
        let end = match text[start..].find(close) {
            Some(offset) => start + offset + close.len(),
            None => text.len(),
        };
        text.replace_range(start..end, &" ".repeat(end - start));
        from = end;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn what_is_left_keeps_its_offset() {
        let rows = [
            ("<!-- x -->Draft", "          Draft"),
            ("{/* x */}Draft", "         Draft"),
            ("Draft<!-- x", "Draft      "),
            ("ADR&nbsp;4", "ADR      4"),
            ("ADR\u{a0}4", "ADR  4"),
            ("by\n> ADR-4", "by\n  ADR-4"),
        ];
        crate::header::examples::check(&rows, super::blank_markup);
    }
}
