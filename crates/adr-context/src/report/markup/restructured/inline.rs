//! The markup within a paragraph.

use super::Writer;
use super::directives::note_name;
use super::targets::key;
use crate::escape::html;
use adr_core::path;

/// How far the end of a markup is looked for, which keeps a text of nothing but openers linear.
const LONGEST_SPAN: usize = 1024;
/// Each reference copies its address. Past this, the rest of a record keeps its signs.
const MOST_HTML: usize = 4 << 20;
/// A role or a reference of one word is no longer.
const LONGEST_NAME: usize = 64;

impl Writer<'_> {
    pub(super) fn inline(&mut self, text: &str) -> String {
        let mut written = String::new();
        // Where the words begin that have not been written yet.
        let mut plain = 0;
        let mut at = 0;
        while let Some(character) = text[at..].chars().next() {
            // Markup starts only at the start of a word: `2*3*4` has none.
            let may_start = character == '\\'
                || !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
            let may_start = may_start && self.html.len() + written.len() < MOST_HTML;
            let window = &text[at..text.floor_char_boundary(at + LONGEST_SPAN)];
            match may_start.then(|| self.span(window)).flatten() {
                Some((span, length)) => {
                    written.extend([html(&text[plain..at]), span]);
                    at += length;
                    plain = at;
                }
                None => at += character.len_utf8(),
            }
        }
        written + &html(&text[plain..])
    }

    /// The HTML of the markup that `text` starts with, and its length.
    fn span(&mut self, text: &str) -> Option<(String, usize)> {
        for (sign, tag) in [("``", "code"), ("**", "strong"), ("*", "em")] {
            if text.starts_with(sign) {
                let (inner, length) = between(text, sign)?;
                return Some((format!("<{tag}>{}</{tag}>", html(inner)), length));
            }
        }
        match text.chars().next()? {
            '\\' => {
                let escaped = text[1..].chars().next()?;
                Some((html(escaped.to_string().trim()), 1 + escaped.len_utf8()))
            }
            '`' => self.quoted(text),
            ':' => {
                let name = word_of(&text[1..]);
                let (inner, length) = between(text[1 + name.len()..].strip_prefix(':')?, "`")?;
                Some((self.role(name, inner), name.len() + "::".len() + length))
            }
            '[' => {
                let (name, _) = text[1..]
                    .split_once(']')
                    .filter(|(name, rest)| !name.contains(' ') && rest.starts_with('_'))?;
                let shown = note_name(name, &mut self.targets.unnamed_notes.0);
                Some((
                    format!("<sup><a href=\"#note-{shown}\">[{shown}]</a></sup>"),
                    name.len() + "[]_".len(),
                ))
            }
            '|' => {
                let (name, length) = between(text, "|")?;
                let words = self.targets.substitutions.get(name)?;
                Some(match text[length..].starts_with('_') {
                    true => (link(&self.targets.address(name), words), length + 1),
                    false => (html(words), length),
                })
            }
            // `Python_`. Without a definition it is more likely a name in code.
            _ => {
                let name = word_of(text)
                    .trim_end_matches(['.', '-'])
                    .strip_suffix('_')?;
                self.targets
                    .is_defined(name)
                    .then(|| (link(&self.targets.address(name), name), name.len() + 1))
            }
        }
    }

    /// `` `words <address>`_ ``, `` `name`_ ``, or words with no role.
    fn quoted(&mut self, text: &str) -> Option<(String, usize)> {
        let (inner, length) = between(text, "`")?;
        let underscores = text[length..]
            .bytes()
            .take(2)
            .take_while(|&byte| byte == b'_')
            .count();
        if underscores == 0 {
            return Some((format!("<em>{}</em>", html(inner)), length));
        }
        let (words, address) = match split_address(inner) {
            (words, Some(name)) if name.ends_with('_') && !name.contains('/') => {
                (words, self.targets.address(name.trim_end_matches('_')))
            }
            (words, Some(address)) => {
                self.targets.define(words, address);
                (words, address.split_whitespace().collect())
            }
            (words, None) if underscores == 2 => (
                words,
                self.targets.anonymous.pop_front().unwrap_or_default(),
            ),
            (words, None) => (words, self.targets.address(words)),
        };
        Some((
            link(&address, if words.is_empty() { &address } else { words }),
            length + underscores,
        ))
    }

    fn role(&self, name: &str, inner: &str) -> String {
        let (words, target) = split_address(inner);
        match name {
            "ref" => match self.labels.get(&key(target.unwrap_or(words))) {
                Some(record) => {
                    let address = format!(
                        "/{}#{}",
                        path::link("", record.path()),
                        target.unwrap_or(words)
                    );
                    link(
                        &address,
                        if target.is_some() {
                            words
                        } else {
                            record.title()
                        },
                    )
                }
                None => html(words),
            },
            "doc" => link(
                &format!("{}.rst", target.unwrap_or(words)),
                &target.map_or(format!("{words}.rst"), |_| words.into()),
            ),
            "download" => link(target.unwrap_or(words), words),
            "strong" | "sub" | "sup" | "kbd" => format!("<{name}>{}</{name}>", html(inner)),
            "abbr" | "dfn" | "emphasis" | "guilabel" | "term" => {
                format!("<em>{}</em>", html(words))
            }
            _ => format!("<code>{}</code>", html(inner)),
        }
    }
}

/// What lies between a sign at the start of `text` and the same sign at the end of a word, and the length of all that.
fn between<'a>(text: &'a str, sign: &str) -> Option<(&'a str, usize)> {
    let rest = text
        .strip_prefix(sign)
        .filter(|rest| !rest.starts_with(char::is_whitespace))?;
    let (end, _) = rest.match_indices(sign).find(|&(at, _)| {
        at > 0
            && !rest[..at].ends_with(char::is_whitespace)
            && !rest[at + sign.len()..].starts_with(|c: char| c.is_ascii_alphanumeric())
    })?;
    Some((&rest[..end], end + 2 * sign.len()))
}

fn word_of(text: &str) -> &str {
    let length = text
        .bytes()
        .take(LONGEST_NAME)
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(byte))
        .count();
    &text[..length]
}

/// The parts of `words <address>`.
fn split_address(inner: &str) -> (&str, Option<&str>) {
    match inner
        .strip_suffix('>')
        .and_then(|rest| rest.rsplit_once('<'))
    {
        Some((words, address)) => (words.trim(), Some(address)),
        None => (inner, None),
    }
}

fn link(address: &str, words: &str) -> String {
    format!("<a href=\"{}\">{}</a>", html(address), html(words))
}
