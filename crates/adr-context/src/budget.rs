//! The size that any one answer to an agent keeps to.

use adr_core::text::{clip, one_line};
use serde::Serialize;

/// The most Unicode codepoints in one response, JSON included.
pub const RESPONSE: usize = 12_000;
/// Left free for a remark by the front end.
const MARGIN: usize = 250;

/// The room for the list of a response that holds little else.
pub(crate) const FOR_A_LIST: usize = RESPONSE - MARGIN - 100;

/// The codepoints of a value as JSON.
pub fn size(value: &impl Serialize) -> usize {
    serde_json::to_string(value).map_or(0, |json| json.chars().count())
}

/// How many codepoints a response that holds `value` can still take.
pub fn room_beside(value: &impl Serialize) -> usize {
    (RESPONSE - MARGIN).saturating_sub(size(value))
}

/// Drops items from the end until they fit in `room` as JSON, and gives how many were dropped.
pub fn fit(items: &mut Vec<impl Serialize>, mut room: usize) -> usize {
    let fits = |item: &&_| {
        room.checked_sub(size(item) + 1)
            .map(|left| room = left)
            .is_some()
    };
    let (all, kept) = (items.len(), items.iter().take_while(fits).count());
    items.truncate(kept);
    all - kept
}

/// The first `most` items on one short line each, and then how many more there are.
pub fn first_few(items: impl IntoIterator<Item = String>, most: usize) -> Vec<String> {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items
        .by_ref()
        .take(most)
        .map(|item| clip(&one_line(&item), 360).into())
        .collect();
    let more = items.count();
    shown.extend((more > 0).then(|| format!("and {more} more")));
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
        let after = |mark| {
            text[..limit]
                .rfind(mark)
                .map(|at| at + 1)
                .filter(|&at| at * 4 > limit * 3)
        };
        let (piece, others) = text.split_at(after('\n').or_else(|| after(' ')).unwrap_or(limit));
        rest = Some(others);
        Some(piece)
    })
}
