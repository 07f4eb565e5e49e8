//! Where sentences end, and which of them bind.

use super::blocks::{Block, BlockKind};
use crate::text::is_cjk;
use crate::vocabulary::cues;

/// With fewer words, a heading or a lead-in names a topic: "Storage", "The new layout:".
pub(super) const FEWEST_WORDS_OF_A_STATEMENT: usize = 5;
/// These end a sentence only before a space.
const STOPS: [char; 3] = ['.', '!', '?'];
/// These end one wherever they stand.
const WIDE_STOPS: [char; 3] = ['。', '！', '？'];
/// What may follow the stop and still belong to its sentence.
const CLOSERS: [char; 9] = ['"', '\'', '”', '’', '»', ')', '）', '」', '_'];
const OPENING_BRACKETS: [char; 3] = ['(', '（', '「'];
const CLOSING_BRACKETS: [char; 3] = [')', '）', '」'];

/// A whole sentence of a record, as a reader sees it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sentence {
    /// The words on one line, safe to print, without emphasis, the targets of links and struck-out text.
    pub text: String,
    /// The line in the file where its paragraph or item starts, from 1.
    pub line: usize,
}

/// The sentences of the blocks that are prose, and each row of a table as one.
pub(super) fn of_blocks(blocks: &[Block]) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    for block in blocks {
        let texts = match block.kind {
            BlockKind::Heading(_) | BlockKind::Figure => continue,
            BlockKind::Row => vec![block.words.as_str()],
            _ => split(&block.words),
        };
        sentences.extend(texts.into_iter().map(|text| Sentence {
            text: text.into(),
            line: block.line,
        }));
    }
    sentences
}

/// The sentences of one paragraph, as slices of it. None ends inside code or brackets.
pub fn split(paragraph: &str) -> Vec<&str> {
    // A stray bracket or backtick must not swallow the rest of the paragraph.
    let heeds_code = paragraph.matches('`').count().is_multiple_of(2);
    let heeds_brackets =
        paragraph.matches(OPENING_BRACKETS).count() == paragraph.matches(CLOSING_BRACKETS).count();
    let mut sentences = Vec::new();
    let mut start = 0;
    let mut in_code = false;
    let mut depth = 0_usize;
    for (at, c) in paragraph.char_indices() {
        if c == '`' && heeds_code {
            in_code = !in_code;
        } else if in_code {
            continue;
        } else if OPENING_BRACKETS.contains(&c) && heeds_brackets {
            depth += 1;
        } else if CLOSING_BRACKETS.contains(&c) {
            depth = depth.saturating_sub(1);
        } else if depth == 0
            && at >= start
            && let Some(length) = end_at(&paragraph[start..], at - start, c)
        {
            sentences.push(paragraph[start..start + length].trim());
            start += length;
        }
    }
    sentences.push(paragraph[start..].trim());
    sentences.retain(|sentence| sentence.contains(char::is_alphanumeric));
    sentences
}

/// The length of the sentence that opens `text`, if the character `c` at `at` ends it.
fn end_at(text: &str, at: usize, c: char) -> Option<usize> {
    if !STOPS.contains(&c) && !WIDE_STOPS.contains(&c) {
        return None;
    }
    let after = &text[at + c.len_utf8()..];
    if WIDE_STOPS.contains(&c) {
        return Some(text.len() - after.trim_start_matches(CLOSERS).len());
    }
    let rest = after.trim_start_matches(|c| CLOSERS.contains(&c) || c == '*');
    if !rest.starts_with(char::is_whitespace) || rest.trim_start().starts_with(char::is_lowercase) {
        return None;
    }
    if c == '.' && ends_in_abbreviation(&text[..at]) {
        return None;
    }
    Some(text.len() - rest.len())
}

/// "e.g", "z. B", "vs", and the number that opens "2. Orders wait".
fn ends_in_abbreviation(before_dot: &str) -> bool {
    let mut words = before_dot.trim_start().rsplit([' ', '(', '\n']);
    let word = words.next().unwrap_or_default();
    let is_letter = |part: &str| part.chars().count() == 1 && part.starts_with(is_cased);
    let Some(earlier) = words.next() else {
        return word.len() <= "D10".len() && word.ends_with(|c: char| c.is_ascii_digit())
            || word.split('.').all(is_letter);
    };
    if is_letter(word) {
        // "We take option B." ends a sentence.
        return word.starts_with(char::is_lowercase)
            || earlier.strip_suffix('.').is_some_and(is_letter);
    }
    word.split('.').all(is_letter) || word.ends_with('.') || cues::is_abbreviation(word)
}

fn is_cased(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase()
}

/// About how many words a text has. Two letters of Chinese or Japanese count as one.
pub(super) fn word_count(text: &str) -> usize {
    let spaced = text
        .split_whitespace()
        .filter(|word| word.contains(|c: char| c.is_alphabetic() && !is_cjk(c)));
    spaced.count() + text.chars().filter(|c| is_cjk(*c)).count() / 2
}
