//! A sentence and the list that it introduces, as one sentence.

use super::blocks::{Block, BlockKind, needs_no_space};
use super::sentences::{self, FEWEST_WORDS_OF_A_STATEMENT, word_count};
use crate::vocabulary::cues::{self, Cue};
use crate::vocabulary::{Term, Vocabulary};

/// The list that `block` ends by introducing, with all that is nested in it.
pub(super) fn introduced_by<'a>(block: &Block, rest: &'a [Block]) -> &'a [Block] {
    let is_open = !block.words.ends_with(['.', '。', '!', '?'])
        || cues::has(last_sentence(block), Cue::Pointer);
    if !block.is_prose() || block.words.is_empty() || !is_open {
        return &[];
    }
    let is_below = |next: &Block| match (block.kind, next.kind) {
        (BlockKind::Item(own), BlockKind::Item(depth)) => depth > own,
        (_, BlockKind::Item(_)) => true,
        _ => false,
    };
    if !rest.first().is_some_and(is_below) {
        return &[];
    }
    let belongs = |next: &&Block| {
        is_below(next) || (next.is_indented && !matches!(next.kind, BlockKind::Item(_)))
    };
    &rest[..rest.iter().take_while(belongs).count()]
}

fn last_sentence(block: &Block) -> &str {
    sentences::split(&block.words).pop().unwrap_or_default()
}

/// The outermost items of a list. One that introduces others has them in brackets.
pub(super) fn items_of(list: &[Block]) -> Vec<String> {
    let mut items = Vec::new();
    let mut at = 0;
    while let Some(block) = list.get(at) {
        let nested = introduced_by(block, &list[at + 1..]);
        at += 1 + nested.len();
        if block.kind != list[0].kind || block.words.is_empty() {
            continue;
        }
        let inner = nested
            .iter()
            .filter(|item| item.kind == nested[0].kind && !item.words.is_empty());
        let inner: Vec<&str> = inner.map(|item| unended(&item.words)).collect();
        if inner.is_empty() {
            items.push(block.words.clone());
        } else {
            items.push(format!("{} ({})", unended(&block.words), inner.join("; ")));
        }
    }
    items
}

/// The first sentence of an item, with the second if the first is only a label: "Storage. Orders …".
pub(super) fn opening_statement(item: &str) -> &str {
    let mut end = item.len();
    for sentence in sentences::split(item) {
        end = crate::markup::range_in(item, sentence).end;
        if word_count(&item[..end]) >= FEWEST_WORDS_OF_A_STATEMENT {
            break;
        }
    }
    &item[..end]
}

/// The "Hot" of "Hot: orders of this week" or "Hot — orders of this week".
pub(super) fn label_of(item: &str) -> Option<&str> {
    let ends = [": ", "：", " — ", " – ", " - ", ". "]
        .into_iter()
        .filter_map(|mark| item.find(mark));
    let label = &item[..ends.min()?];
    label
        .matches('`')
        .count()
        .is_multiple_of(2)
        .then_some(label)
}

/// "Workers never: drop an order; retry twice (+1 more)." `lead` may be empty.
pub(super) fn listed(lead: &str, items: &[&str], left_out: usize) -> String {
    let items: Vec<&str> = items.iter().map(|item| unjoined(item)).collect();
    let mut list = items.join("; ");
    if !lead.is_empty() {
        list = format!("{}: {list}", unended(lead));
    }
    if left_out == 0 {
        return ended(&list);
    }
    ended(&format!("{list} (+{left_out} more)"))
}

/// An item without the ", and" that leads to the next. An "or" changes the meaning, and stays.
fn unjoined(item: &str) -> &str {
    let item = unended(item);
    let Some((before, last)) = item.rsplit_once(", ") else {
        return item;
    };
    match Vocabulary::default().term(last) {
        Some(found) if found.meaning == Term::And && found.length == last.len() => before,
        _ => item,
    }
}

pub(super) fn unended(words: &str) -> &str {
    words.trim_end_matches(['.', '。', ';', '；', ',', '、', '，', ':', '：', ' '])
}

/// An item or a lead-in gets the stop that it was written without.
pub(super) fn ended(sentence: &str) -> String {
    let closed = sentence.trim_end_matches(['"', '”', ')', '）', '」', '_']);
    if closed.ends_with(['.', '!', '?', '。', '！', '？']) {
        return sentence.into();
    }
    let words = unended(sentence);
    let stop = if words.ends_with(needs_no_space) {
        '。'
    } else {
        '.'
    };
    format!("{words}{stop}")
}
