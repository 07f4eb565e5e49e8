//! reStructuredText.

use super::{Classified, LineKind, Raw, common, is_run, line};

const ADORNMENTS: &str = "=-*#~^\"'+`_:.";
const ADMONITIONS: [&str; 8] = [
    "note",
    "warning",
    "important",
    "attention",
    "caution",
    "danger",
    "admonition",
    "deprecated",
];

#[derive(Default)]
pub(super) struct State {
    /// Adornments in order of first use, which is what gives a heading its level. `true` marks an overline.
    levels: Vec<(u8, bool)>,
    overlined: bool,
    /// The kind of every line indented deeper than this.
    block: Option<(usize, LineKind)>,
}

impl State {
    pub(super) fn classify<'a>(&mut self, raw: &Raw<'a>) -> Classified<'a> {
        let text = raw.text;
        let overlined = std::mem::take(&mut self.overlined);
        if let Some((indent, kind)) = self.block {
            if raw.indent > indent || text.is_empty() {
                return line(kind, text);
            }
            self.block = None;
        }
        if let Some(directive) = text
            .strip_prefix("..")
            .filter(|rest| rest.is_empty() || rest.starts_with(' '))
        {
            let name = directive.split_once("::").map(|(name, _)| name.trim());
            if name.is_some_and(|name| ADMONITIONS.contains(&name)) {
                self.block = Some((raw.indent, LineKind::Quote));
                return line(
                    LineKind::Quote,
                    directive.trim_start().trim_start_matches("admonition::"),
                );
            }
            self.block = Some((raw.indent, LineKind::Hidden));
            return line(LineKind::Hidden, text);
        }
        if is_run(text, ADORNMENTS, 3) || text.starts_with("+-") || text.starts_with("+=") {
            self.overlined = true;
            return line(LineKind::Hidden, text);
        }
        let underline = raw.next_line().trim_end();
        if !text.is_empty() && raw.after_blank && is_run(underline, ADORNMENTS, 3) {
            let style = (underline.as_bytes()[0], overlined);
            let level = self
                .levels
                .iter()
                .position(|known| *known == style)
                .unwrap_or_else(|| {
                    self.levels.push(style);
                    self.levels.len() - 1
                });
            return Classified {
                kind: LineKind::Heading(level as u8 + 1),
                content: text,
                underlined: true,
            };
        }
        if text.ends_with("::") {
            self.block = Some((raw.indent, LineKind::Hidden));
        }
        common(raw)
    }
}
