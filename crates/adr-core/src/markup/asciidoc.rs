//! AsciiDoc.

use super::{Classified, LineKind, Raw, common, is_run, line};

const ADMONITIONS: [&str; 5] = ["NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION"];

#[derive(Default)]
pub(super) struct State {
    /// The delimiter that closes the open block, and the kind of the lines inside.
    block: Option<(u8, LineKind)>,
    /// Whether the current paragraph is an admonition.
    in_admonition: bool,
}

impl State {
    pub(super) fn classify<'a>(&mut self, raw: &Raw<'a>) -> Classified<'a> {
        let text = raw.text;
        let delimiter =
            (is_run(text, "-./=*_+", 4) || text.starts_with("```")).then(|| text.as_bytes()[0]);
        match (self.block, delimiter) {
            (Some((open, _)), Some(close)) if open == close => {
                (self.block, self.in_admonition) = (None, false);
                return line(LineKind::Hidden, text);
            }
            (Some((_, kind)), _) => return line(kind, text),
            (None, Some(open)) => {
                self.block = Some((
                    open,
                    if b"=*_".contains(&open) {
                        LineKind::Quote
                    } else {
                        LineKind::Hidden
                    },
                ));
                return line(LineKind::Hidden, text);
            }
            (None, None) => {}
        }
        let opens_with = |name: &&str| {
            text.strip_prefix(name)
                .is_some_and(|rest| rest.starts_with(':'))
        };
        self.in_admonition =
            !text.is_empty() && (self.in_admonition || ADMONITIONS.iter().any(opens_with));
        if let Some(attributes) = text
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        {
            self.in_admonition = ADMONITIONS.contains(&attributes);
            return line(LineKind::Hidden, text);
        }
        if text.starts_with("//")
            || text.starts_with("|=")
            || text.starts_with("include::")
            || text == "toc::[]"
        {
            return line(LineKind::Hidden, text);
        }
        if self.in_admonition {
            return line(LineKind::Quote, text);
        }
        let mark = text.chars().next().unwrap_or(' ');
        let content = text.trim_start_matches(mark);
        let depth = text.len() - content.len();
        match mark {
            '=' | '#' if depth <= 6 && content.starts_with(' ') => {
                line(LineKind::Heading(depth as u8), content)
            }
            '*' | '.' if content.starts_with(' ') => line(LineKind::Item(2 * (depth - 1)), content),
            _ => common(raw),
        }
    }
}
