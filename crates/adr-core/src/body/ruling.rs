//! A record's rule, for every short form: where its choice is stated, and what stands in if it is not.

use super::blocks::{self, Block};
use super::picker::{Picker, from_the_choice};
use super::{Body, changes, sentences};
use crate::text;
use crate::vocabulary::cues::{self, Cue};
use crate::vocabulary::{self, Label};

/// Bounds the time for a huge decision. No real one has as many paragraphs, items and rows.
const MOST_BLOCKS: usize = 1000;

/// A record's rule in short.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ruling {
    /// Whole sentences on one line, safe to print but not escaped, or else the title.
    pub text: String,
    /// The line in the file where the sentences start. It is `None` if the text is the title.
    pub line: Option<usize>,
    /// Whether the decision says nothing besides.
    pub is_whole: bool,
}

pub(super) fn pick(body: &Body, title: &str, bytes: usize) -> Ruling {
    let all = blocks::within(body, 0..body.text.len());
    let mut stating = stating_blocks(body, &all);
    stating.truncate(MOST_BLOCKS);
    let mut picked = Picker::of(&stating, bytes);
    // "A queue is best. However, it needs a broker." may go on to choose something else.
    if !picked.is_whole && is_still_weighing(&picked.text) {
        picked = Picker::of(&from_the_choice(&stating), bytes);
        picked.is_whole = false;
    }
    if picked.text.is_empty() {
        return Ruling {
            text: text::clip_at_word(&text::one_line(title), bytes).into(),
            line: None,
            is_whole: false,
        };
    }
    Ruling {
        text: picked.text,
        line: picked.line,
        is_whole: picked.is_whole,
    }
}

fn is_still_weighing(picked: &str) -> bool {
    let mut sentences = sentences::split(picked).into_iter();
    sentences.any(|sentence| cues::opens_with(sentence, Cue::Weighing))
        && !cues::has(picked, Cue::Choice)
}

/// The blocks to pick from, starting with the one that states the choice.
fn stating_blocks(body: &Body, all: &[Block]) -> Vec<Block> {
    let mut blocks = match body.labelled_decision() {
        Some(decision) => blocks::within(body, body.range_of(decision)),
        None => without_a_section(body, all),
    };
    // A dated remark inside a sentence of the rule leaves it the rule.
    let mut later = changes::written(body, all);
    later.retain(|change| {
        change.kind != changes::ChangeKind::Note || cues::opens_with_change(&change.name)
    });
    blocks.retain(|block| !changes::is_among(body, block, &later));
    blocks
}

/// With no Decision section, a sentence such as "We decided to …" states the choice. Failing that
/// a paragraph right below the title does.
fn without_a_section(body: &Body, all: &[Block]) -> Vec<Block> {
    let chosen = from_the_choice(&outside_other_parts(all));
    if !chosen.is_empty() {
        return chosen;
    }
    let Some(first_prose) = body.first_prose().map(|prose| body.range_of(prose).start) else {
        return Vec::new();
    };
    let (above, rest) = all.split_at(all.partition_point(|block| block.span.start < first_prose));
    // Below a second heading it is the background, a change log or some detail.
    if above.iter().filter_map(Block::heading_level).count() > 1 {
        return Vec::new();
    }
    let lead = rest
        .iter()
        .take_while(|block| block.heading_level().is_none());
    let lead: Vec<Block> = lead.cloned().collect();
    // A line with the author and the date ends in no stop.
    match lead.first() {
        Some(first)
            if first.words.contains(". ") || first.words.ends_with(['.', '。', ':', '：']) =>
        {
            lead
        }
        _ => Vec::new(),
    }
}

/// Without the alternatives and the consequences, where "we chose" is said of something else.
fn outside_other_parts(all: &[Block]) -> Vec<Block> {
    let mut kept = Vec::new();
    let mut skipped_level = None;
    for (at, block) in all.iter().enumerate() {
        if let Some(level) = block.heading_level()
            && at > 0
            && skipped_level.is_none_or(|skipped| level <= skipped)
        {
            let is_other = !matches!(
                vocabulary::opening_label(&block.words),
                None | Some(Label::Context)
            );
            skipped_level = is_other.then_some(level);
        }
        if skipped_level.is_none() || block.heading_level().is_some() {
            kept.push(block.clone());
        }
    }
    kept
}
