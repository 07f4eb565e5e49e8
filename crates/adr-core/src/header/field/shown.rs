//! Reduces a status, a date or a relation to the words that its reader sees.
//!
//! What is hidden becomes spaces, so that each word keeps its offset in the file.

use super::badge::{self, Badge};
use super::checklist::{self, Choice};
use super::html::Tag;
use super::word::opening_status;
use crate::markup::{Markup, range_in};
use crate::vocabulary::Vocabulary;

/// Room for a link with a long address. It keeps the work on one that never closes linear.
const LONGEST_LINK: usize = 512;

/// Markup at the start of a text, and what takes its place.
struct Shown {
    length: usize,
    /// No longer than the markup.
    text: String,
}

pub(in crate::header) fn shown(value: String, vocabulary: &Vocabulary) -> String {
    // Most values are plain words.
    if !value.contains(['<', '[', '☐', '☑', '☒']) && !value.contains("image::") {
        return value;
    }
    let mut text = only_chosen(&value, vocabulary).unwrap_or(value);
    let mut from = 0;
    while let Some(offset) = text[from..].find(['<', '!', '[', 'i']) {
        let start = from + offset;
        from = start + 1;
        let rest = &text[start..text.floor_char_boundary(start + LONGEST_LINK)];
        if let Some(shown) = opening_markup(rest, vocabulary) {
            from = start + shown.length;
            let padding = " ".repeat(shown.length - shown.text.len());
            text.replace_range(start..from, &(shown.text + &padding));
        }
    }
    text
}

/// "[ ] Proposed [x] Accepted" shows "Accepted".
fn only_chosen(value: &str, vocabulary: &Vocabulary) -> Option<String> {
    let choices = Choice::all_in(value);
    if choices.is_empty() {
        return None;
    }
    let Some(chosen) = checklist::chosen(&choices, vocabulary) else {
        return Some(" ".repeat(value.len()));
    };
    let words = in_place(
        value,
        chosen.words.trim_end_matches([' ', '-', '*', '\r', '\n']),
    );
    let padding = " ".repeat(value.len() - words.len());
    Some(words + &padding)
}

fn opening_markup(text: &str, vocabulary: &Vocabulary) -> Option<Shown> {
    if let Some(shown) = image(text, vocabulary) {
        return Some(shown);
    }
    let Some(tag) = Tag::opening(text) else {
        return linked_word(text, vocabulary);
    };
    if let Some(shown) = link_to_a_record(text, &tag) {
        return Some(shown);
    }
    tag.is_neutral().then(|| Shown {
        length: tag.source.len(),
        text: String::new(),
    })
}

/// A badge shows its words, and any other image nothing. Either may be the text of a link.
fn image(text: &str, vocabulary: &Vocabulary) -> Option<Shown> {
    let badge = Badge::opening(text.strip_prefix('[').unwrap_or(text))?;
    let mut length = range_in(text, badge.source).end;
    if text[length..].starts_with("](") {
        length += text[length..].find(')')? + 1;
    }
    let text = match badge.words(vocabulary) {
        Some(words) => badge::unescaped(&in_place(text, words)),
        None => String::new(),
    };
    Some(Shown { length, text })
}

/// "[Accepted](https://example.com/pull/4)" is a status, and names no record.
fn linked_word(text: &str, vocabulary: &Vocabulary) -> Option<Shown> {
    let (label, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (target, rest) = rest.strip_prefix('(')?.split_once(')')?;
    if opening_status(label, vocabulary)?.word != label || is_document(target) {
        return None;
    }
    Some(Shown {
        length: text.len() - rest.len(),
        text: in_place(text, label),
    })
}

/// `<a href="0009-rota.md">ADR-9</a>` becomes the link of Markdown, which is always shorter.
fn link_to_a_record(text: &str, tag: &Tag) -> Option<Shown> {
    let target = tag.attribute("href")?;
    if !tag.is_one_of(&["a"]) || !is_document(target) {
        return None;
    }
    let (label, rest) = text[tag.source.len()..].split_once("</a>")?;
    Some(Shown {
        length: text.len() - rest.len(),
        text: format!("[{label}]({target})"),
    })
}

fn is_document(target: &str) -> bool {
    let file = target.split_once('#').map_or(target, |(file, _)| file);
    Markup::of(file).is_some()
}

/// `part` after as many spaces as there are bytes before it in `text`.
fn in_place(text: &str, part: &str) -> String {
    " ".repeat(range_in(text, part).start) + part
}

#[cfg(test)]
mod tests {
    use crate::vocabulary::Vocabulary;

    #[test]
    fn the_words_that_are_seen_keep_their_offsets() {
        let rows = [
            ("<div><kbd>Draft</kbd></div>", "Draft"),
            ("![Draft](draft.svg)", "Draft"),
            ("![Status: Draft](a.svg)", "Draft"),
            ("![tick](tick.png) Draft", "Draft"),
            (
                "![Accepted](https://b.example/badge/adr-Draft-red)",
                "Draft",
            ),
            (
                "[![s](https://b.example/badge/status/Draft/red)](x)",
                "Draft",
            ),
            (
                "<img src='https://b.example/v1?label=status&message=Draft'>",
                "Draft",
            ),
            ("image:https://b.example/badge/Draft-red.svg[]", "Draft"),
            ("[Draft](https://example.com/pull/4)", "Draft"),
            ("[x] Proposed [x] Accepted [ ] Rejected", "Accepted"),
            ("☐ Proposed ☑ Rejected", "Rejected"),
            ("<del>Draft</del> <date>", "<del>Draft</del> <date>"),
        ];
        for (value, words) in rows {
            let shown = super::shown(value.into(), &Vocabulary::default());
            assert_eq!(shown.trim(), words);
            assert_eq!(shown.len(), value.len(), "{value}");
            assert_eq!(shown.find(words), value.find(words), "{value}");
        }
    }
}
