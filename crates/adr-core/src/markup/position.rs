//! Offsets and line numbers. A line ends with LF, CRLF or CR alone.

use std::ops::Range;

/// Where the line at `start` ends, and where the next begins.
pub(crate) fn line_end(text: &str, start: usize) -> (usize, usize) {
    let Some(length) = memchr::memchr2(b'\n', b'\r', &text.as_bytes()[start..]) else {
        return (text.len(), text.len());
    };
    let end = start + length;
    if text[end..].starts_with("\r\n") {
        return (end, end + 2);
    }
    (end, end + 1)
}

/// The number of the line that holds `offset`, from 1.
pub(crate) fn line_number(text: &str, offset: usize) -> usize {
    let bytes = text.as_bytes();
    let mut number = 1;
    for at in memchr::memchr2_iter(b'\n', b'\r', &bytes[..offset]) {
        // CRLF counts once, at its LF.
        if !bytes[at..].starts_with(b"\r\n") {
            number += 1;
        }
    }
    number
}

/// Gives the line numbers of offsets that mostly come in order, without counting from the start each time.
#[derive(Debug)]
pub(crate) struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            text,
            offset: 0,
            line: 1,
        }
    }

    pub(crate) fn at(&mut self, offset: usize) -> usize {
        if offset < self.offset {
            *self = Self::new(self.text);
        }
        self.line += line_number(&self.text[self.offset..], offset - self.offset) - 1;
        self.offset = offset;
        self.line
    }
}

/// Where `part`, a slice of `text`, stands in it.
pub(crate) fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}
