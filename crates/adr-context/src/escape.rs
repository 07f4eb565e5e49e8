//! Record text is data: these keep it from being read as markup.

use adr_core::text::{one_line, printable};

/// For one line of Markdown, in a table or not.
pub fn markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in one_line(text).chars() {
        match c {
            '<' => escaped.push_str("&lt;"),
            '\\' | '|' | '[' | ']' | '*' | '`' => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// For HTML and XML, in text or in a quoted attribute.
pub(crate) fn html(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "");
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
