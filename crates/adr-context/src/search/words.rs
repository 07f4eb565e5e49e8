//! Cuts a query or a path into the words that are looked for.

use adr_core::text::is_cjk;
use std::borrow::Cow;

/// The words in order. Where a script has no spaces, each pair of neighbouring characters is one.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    let runs = std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| !is_in_word(c) && !is_cjk(c));
        let is_in_run = if is_cjk(rest.chars().next()?) {
            is_cjk
        } else {
            is_in_word
        };
        let (run, after) = rest.split_at(rest.find(|c| !is_in_run(c)).unwrap_or(rest.len()));
        rest = after;
        Some(run)
    });
    runs.flat_map(|run| {
        if run.starts_with(is_cjk) {
            bigrams(run)
        } else {
            vec![run]
        }
    })
}

pub(super) fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() && !is_cjk(c)
}

/// The parts of `parseHTTPHeader`: `parse`, `HTTP` and `Header`. A plain word has none.
pub(crate) fn humps(word: &str) -> Vec<&str> {
    let bytes = word.as_bytes();
    let mut parts = Vec::new();
    let mut start = 0;
    for at in 1..bytes.len() {
        let follows_lowercase = bytes[at - 1].is_ascii_lowercase();
        let opens_word = bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
        if bytes[at].is_ascii_uppercase() && (follows_lowercase || opens_word) {
            parts.push(&word[start..at]);
            start = at;
        }
    }
    if start > 0 {
        parts.push(&word[start..]);
    }
    parts
}

pub(crate) fn lowercase(text: &str) -> String {
    with_plain_i(text).to_lowercase()
}

/// Unicode makes `İ` an `i` and a separate dot, which would cut "İzmir" in two. It also makes `I` an `i`, where Turkish
/// has `ı`. So all four are one letter here.
pub(super) fn with_plain_i(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    for letter in ["İ", "ı"] {
        if text.contains(letter) {
            text = text.replace(letter, "i").into();
        }
    }
    text
}

/// Each pair of neighbouring characters, or the one character.
fn bigrams(run: &str) -> Vec<&str> {
    let bounds: Vec<usize> = run
        .char_indices()
        .map(|(at, _)| at)
        .chain([run.len()])
        .collect();
    if bounds.len() == 2 {
        vec![run]
    } else {
        bounds
            .windows(3)
            .map(|bounds| &run[bounds[0]..bounds[2]])
            .collect()
    }
}
