//! The sentences of a record that oblige or forbid.

use super::blocks::{self, BlockKind};
use super::lists::{ended, introduced_by, items_of, listed};
use super::sentences::{self, Sentence};
use super::{Body, Part};
use crate::text::is_cjk;
use crate::vocabulary;
use std::ops::Range;

pub(super) fn of(body: &Body) -> Vec<Sentence> {
    let not_decided = not_decided(body);
    let blocks = blocks::within(body, 0..body.text.len());
    let mut binding = Vec::new();
    let mut at = 0;
    while let Some(block) = blocks.get(at) {
        at += 1;
        if not_decided
            .iter()
            .any(|range| range.contains(&block.span.start))
        {
            continue;
        }
        let mut texts = match block.kind {
            BlockKind::Figure => continue,
            BlockKind::Heading(1) if at == 1 => continue,
            BlockKind::Row | BlockKind::Heading(_) => vec![block.words.as_str()],
            _ => sentences::split(&block.words),
        };
        texts.retain(|text| is_binding(text));
        for text in texts {
            // "Workers must:" binds through its list.
            let list = introduced_by(block, &blocks[at..]);
            let text = if !list.is_empty() && block.words.ends_with(text) {
                at += list.len();
                let items = items_of(list);
                let items: Vec<&str> = items.iter().map(String::as_str).collect();
                listed(text, &items, 0)
            } else if block.kind == BlockKind::Row {
                text.into()
            } else {
                ended(text)
            };
            binding.push(Sentence {
                text,
                line: block.line,
            });
        }
    }
    binding
}

/// A "must" in the background or in a rejected option is no rule.
fn not_decided(body: &Body) -> Vec<Range<usize>> {
    let parts = [body.parts(Part::Context), body.parts(Part::Alternatives)].concat();
    parts.into_iter().map(|part| body.range_of(part)).collect()
}

/// "A queue must never drop a paid order" is binding.
pub fn is_binding(sentence: &str) -> bool {
    let words = sentence
        .to_lowercase()
        .replace('’', "'")
        .replace(|c: char| !c.is_alphanumeric() && c != '\'', " ");
    // The apostrophe of "don't" stays, and a quotation mark goes.
    let spaced = format!(" {words} ").replace(" '", " ").replace("' ", " ");
    vocabulary::binding_words().any(|word| {
        spaced.match_indices(word).any(|(at, _)| {
            let stands_alone =
                spaced[..at].ends_with(' ') && spaced[at + word.len()..].starts_with(' ');
            stands_alone || word.contains(is_cjk)
        })
    })
}
