//! Takes YAML's own syntax out of a value, so that it reads like a value in prose.

/// A value with its quotes, comments and block marker blanked out, and a comma for the dash of each
/// item. Every other byte keeps its offset.
pub(crate) fn blank_syntax(value: &str) -> String {
    let mut scanner = Scanner {
        value: value.as_bytes(),
        open_quote: None,
        in_comment: false,
        at_line_start: true,
        at_scalar_start: true,
    };
    let bytes = (0..value.len()).map(|at| scanner.replacement(at)).collect();
    // Only whole characters are replaced, so the bytes are still UTF-8.
    String::from_utf8(bytes).unwrap_or_default()
}

struct Scanner<'a> {
    value: &'a [u8],
    open_quote: Option<u8>,
    in_comment: bool,
    at_line_start: bool,
    at_scalar_start: bool,
}

impl Scanner<'_> {
    /// What stands in place of the byte at `at`. Bytes must be asked for in order.
    fn replacement(&mut self, at: usize) -> u8 {
        let byte = self.value[at];
        if matches!(byte, b'\n' | b'\r') {
            self.in_comment = false;
            self.at_line_start = true;
            return byte;
        }
        if self.in_comment {
            return b' ';
        }
        if let Some(quote) = self.open_quote {
            if byte != quote {
                return byte;
            }
            self.open_quote = None;
            return b' ';
        }
        match byte {
            b' ' | b'\t' => byte,
            // "accepted # for now" has a comment, and "ADR-2#3" has none.
            b'#' if at == 0 || self.is_space(at - 1) => {
                self.in_comment = true;
                b' '
            }
            // The apostrophe of "Ann's" opens nothing.
            b'"' | b'\'' if self.at_scalar_start => {
                self.open_quote = Some(byte);
                b' '
            }
            // These announce a value on the lines below.
            b'|' | b'>' if at == 0 => b' ',
            b'-' if self.at_line_start && at > 0 && self.is_space(at + 1) => {
                self.at_scalar_start = true;
                b','
            }
            _ => {
                self.at_line_start = false;
                self.at_scalar_start = matches!(byte, b'[' | b',');
                byte
            }
        }
    }

    /// The end of the value counts as space.
    fn is_space(&self, at: usize) -> bool {
        self.value.get(at).is_none_or(u8::is_ascii_whitespace)
    }
}
