//! Markdown and MDX, with the admonitions of the usual site generators.

use super::{Classified, LineKind, Raw, common, is_run, line, list_item};

#[derive(Default)]
pub(super) struct State {
    block: Block,
    in_list: bool,
    quoted_fence: bool,
    /// For each kind of comment, whether the rest of the text is known to have no closer.
    never_closed: [bool; 2],
}

#[derive(Default, Clone, Copy)]
enum Block {
    #[default]
    None,
    Fence(u8, usize),
    /// Hidden until this text.
    Comment(&'static str),
    /// Between `:::` lines.
    Admonition,
    /// Indented under `!!!`.
    IndentedAdmonition,
}

const COMMENTS: [(&str, &str); 2] = [("<!--", "-->"), ("{/*", "*/}")];

impl State {
    pub(super) fn classify<'a>(&mut self, raw: &Raw<'a>) -> Classified<'a> {
        let text = raw.text;
        match self.block {
            Block::Fence(mark, length) => {
                if text.len() >= length && text.bytes().all(|byte| byte == mark) {
                    self.block = Block::None;
                }
                return line(LineKind::Hidden, text);
            }
            Block::Comment(close) => {
                if text.contains(close) {
                    self.block = Block::None;
                }
                return line(LineKind::Hidden, text);
            }
            Block::Admonition if is_run(text, ":", 3) => {
                self.block = Block::None;
                return line(LineKind::Hidden, text);
            }
            Block::Admonition if !text.starts_with('#') => return line(LineKind::Quote, text),
            Block::IndentedAdmonition if raw.indent > 0 || text.is_empty() => {
                return line(LineKind::Quote, text);
            }
            Block::Admonition | Block::IndentedAdmonition | Block::None => self.block = Block::None,
        }
        if raw.indent >= 4 && raw.after_blank && !self.in_list && !text.is_empty() {
            return line(LineKind::Hidden, text);
        }
        let classified = self.outside_blocks(raw);
        match classified.kind {
            LineKind::Item(_) => self.in_list = true,
            LineKind::Blank => {}
            _ => self.in_list &= raw.indent > 0 || !raw.after_blank,
        }
        classified
    }

    fn outside_blocks<'a>(&mut self, raw: &Raw<'a>) -> Classified<'a> {
        let text = raw.text;
        if text.is_empty() {
            self.quoted_fence = false;
            return line(LineKind::Blank, text);
        }
        if let Some(block) = fence(list_item(text).map_or(text, str::trim_start)) {
            self.block = block;
            return line(LineKind::Hidden, text);
        }
        for ((open, close), is_never_closed) in COMMENTS.into_iter().zip(&mut self.never_closed) {
            if memchr::memchr(open.as_bytes()[0], text.as_bytes()).is_none() {
                continue;
            }
            let Some((before, comment)) = text.rsplit_once(open) else {
                continue;
            };
            // An opener inside a code span is text.
            if !comment.contains(close) && before.matches('`').count() % 2 == 0 {
                // So is one in the middle of a line that nothing closes, as in the glob `{/*,/api}`.
                *is_never_closed = *is_never_closed || !raw.following.contains(close);
                if before.is_empty() || !*is_never_closed {
                    self.block = Block::Comment(close);
                }
            }
            if text.starts_with(open)
                && text
                    .split_once(close)
                    .is_none_or(|(_, after)| after.trim().is_empty())
            {
                return line(LineKind::Hidden, text);
            }
        }
        if let Some(heading) = heading(text) {
            return heading;
        }
        if text.starts_with('>') {
            let content = text.trim_start_matches(['>', ' ', '\t']);
            let is_fence = fence(content).is_some();
            self.quoted_fence ^= is_fence;
            let content = content.trim_start_matches('#');
            return line(
                if is_fence || self.quoted_fence {
                    LineKind::Hidden
                } else {
                    LineKind::Quote
                },
                content,
            );
        }
        self.quoted_fence = false;
        for (opener, block) in [
            (":::", Block::Admonition),
            ("!!!", Block::IndentedAdmonition),
        ] {
            if text.starts_with(opener) {
                self.block = block;
                return line(LineKind::QuoteTitle, text.trim_start_matches([':', '!']));
            }
        }
        if says_nothing(text) {
            return line(LineKind::Hidden, text);
        }
        let classified = common(raw);
        if classified.kind == LineKind::Text && raw.after_blank {
            let underline = raw.next_line().trim();
            // A field above a rule is not meant as a heading.
            let level = if is_run(underline, "=", 2) { 1 } else { 2 };
            if level == 1
                || (is_run(underline, "-", 2)
                    && !text.contains(':')
                    && text.len() < 60
                    && !is_status(text))
            {
                return Classified {
                    kind: LineKind::Heading(level),
                    content: text,
                    underlined: true,
                };
            }
        }
        classified
    }
}

fn is_status(text: &str) -> bool {
    let found = crate::vocabulary::Vocabulary::default()
        .term(text.trim_start_matches(|c: char| !c.is_alphabetic()));
    found.is_some_and(|found| found.meaning.status().is_some())
        && crate::vocabulary::label(text).is_none()
}

fn fence(text: &str) -> Option<Block> {
    let mark = text
        .bytes()
        .next()
        .filter(|mark| matches!(mark, b'`' | b'~'))?;
    let length = text.bytes().take_while(|&byte| byte == mark).count();
    (length >= 3 && !text[length..].contains(char::from(mark)))
        .then_some(Block::Fence(mark, length))
}

fn heading(text: &str) -> Option<Classified<'_>> {
    let content = text.trim_start_matches('#');
    let level = text.len() - content.len();
    // `#12. Title` is a heading to its author, and `#88 was fixed` is not.
    let digits = crate::id::digits(content);
    let spaced = content.starts_with(char::is_whitespace) || content[digits..].starts_with(". ");
    ((1..=6).contains(&level)
        && (spaced || (level > 1 && content.starts_with(char::is_alphabetic))))
    .then(|| {
        line(
            LineKind::Heading(level as u8),
            content
                .strip_suffix(" #")
                .unwrap_or(content)
                .trim_end_matches("##"),
        )
    })
}

fn says_nothing(text: &str) -> bool {
    let is_definition = text.starts_with('[')
        && text
            .split_once("]:")
            .is_some_and(|(label, _)| !label.contains(']') && !label.starts_with("[!"));
    let is_import = text.starts_with("import ") && text.contains(" from ");
    let is_tag = text.starts_with('<')
        && text.ends_with('>')
        && text.matches('<').count() == 1
        && !text.contains("://");
    is_run(text, "-*_", 3) || is_definition || is_import || is_tag || text.starts_with("[![")
}
