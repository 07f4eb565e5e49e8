//! The size that any one answer to an agent keeps to.

use adr_core::Log;
use adr_core::text::{clip, one_line};
use serde::Serialize;

/// The most Unicode codepoints in one response, JSON included.
pub const RESPONSE: usize = 12_000;
/// Left free for a remark by the front end.
const MARGIN: usize = 250;

/// The room for the list of a response that holds little else. Its other fields take less than 100 codepoints.
const FOR_A_LIST: usize = RESPONSE - MARGIN - 100;
/// Enough for a path and a sentence about it.
const ITEM_BYTES: usize = 360;
/// The gaps of a log mostly share one cause, and `adr status` lists them all.
const MOST_GAPS: usize = 2;

/// The codepoints of a value as JSON.
pub fn size(value: &impl Serialize) -> usize {
    serde_json::to_string(value).map_or(0, |json| json.chars().count())
}

/// How many codepoints a response that holds `value` can still take.
pub fn room_beside(value: &impl Serialize) -> usize {
    (RESPONSE - MARGIN).saturating_sub(size(value))
}

/// The first few gaps of a log, for a view that must say that records may be missing.
pub(crate) fn gaps(log: &Log) -> Vec<String> {
    first_few(log.gaps(), MOST_GAPS)
}

/// The room for the list of a response that also names these gaps.
pub(crate) fn for_a_list(gaps: &[String]) -> usize {
    let taken: usize = gaps.iter().map(size).sum();
    FOR_A_LIST.saturating_sub(taken)
}

/// Drops items from the end until they fit in `room` as JSON, and gives how many were dropped.
pub fn fit(items: &mut Vec<impl Serialize>, mut room: usize) -> usize {
    let mut kept = 0;
    for item in items.iter() {
        let size_with_comma = size(item) + 1;
        if size_with_comma > room {
            break;
        }
        room -= size_with_comma;
        kept += 1;
    }
    let dropped = items.len() - kept;
    items.truncate(kept);
    dropped
}

/// The first `most` items on one short line each, and then how many more there are.
pub fn first_few(items: impl IntoIterator<Item = String>, most: usize) -> Vec<String> {
    let mut items = items.into_iter();
    let mut shown = Vec::new();
    for item in items.by_ref().take(most) {
        shown.push(clip(&one_line(&item), ITEM_BYTES).into_owned());
    }
    let more = items.count();
    if more > 0 {
        shown.push(format!("and {more} more"));
    }
    shown
}

/// All of `text` in pieces of at most `most` codepoints, cut after a line or a word where that wastes little. An empty
/// text is one empty piece.
pub fn pieces(text: &str, most: usize) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some((limit, _)) = text.char_indices().nth(most.max(1)) else {
            return Some(text);
        };
        let (piece, others) = text.split_at(best_cut(&text[..limit]));
        rest = Some(others);
        Some(piece)
    })
}

/// Where to end a piece that may hold all of `longest`. A neat cut must waste less than a quarter of it.
fn best_cut(longest: &str) -> usize {
    for mark in ['\n', ' '] {
        if let Some(at) = longest.rfind(mark)
            && (at + 1) * 4 > longest.len() * 3
        {
            return at + 1;
        }
    }
    longest.len()
}
