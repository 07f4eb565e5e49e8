//! Long texts in pages that each fit one response.

use crate::error::{Error, Result};
use adr_context::{Cursor, Schema, budget};
use schemars::JsonSchema;
use serde::Serialize;

/// Even if every character needs an escape, one piece fits a page.
const PIECE: usize = 1000;

/// One page of evidence, of saved batches, or of a review.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Page {
    /// The version of this format.
    pub schema: Schema,
    /// The plan.
    pub plan: String,
    /// The texts, in order.
    pub entries: Vec<Piece>,
    /// For evidence: whether all selected sources have been served.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub required_done: Option<bool>,
    /// The cursor of the next page.
    pub next: Option<String>,
}

/// A text, or the part of it that fits.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Piece {
    /// The record's ID, the batch's key, or `review`.
    pub id: String,
    /// The file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The text. Parts join with nothing between them.
    pub text: String,
    /// Whether the next page goes on with the same text.
    pub continues: bool,
}

/// `count` texts, which `item` gives on demand. A page also ends before the text numbered `boundary`.
pub(super) fn page(
    plan: &str,
    (subject, cursor): (&dyn Fn() -> String, Option<&str>),
    (count, boundary): (usize, usize),
    item: impl Fn(usize) -> Result<(String, Option<String>, String)>,
) -> Result<Page> {
    let cursors = Cursor::new(subject);
    let start = cursors
        .read(cursor)
        .ok_or_else(|| Error::Usage(adr_context::QueryError::Cursor.to_string()))?;
    let mut page = Page {
        schema: Schema::CURRENT,
        plan: plan.into(),
        entries: Vec::new(),
        required_done: None,
        next: None,
    };
    let mut room = budget::room_beside(&page) - 100;
    for at in start.0..count {
        let (id, path, text) = item(at)?;
        let mut entry = Piece {
            id,
            path,
            text: String::new(),
            continues: false,
        };
        room = room.saturating_sub(budget::size(&entry) + 1);
        for (part, piece) in budget::pieces(&text, PIECE)
            .enumerate()
            .skip(if at == start.0 { start.1 } else { 0 })
        {
            if (at, part) != start && (budget::size(&piece) > room || (at, part) == (boundary, 0)) {
                page.next = Some(cursors.write((at, part)));
                page.entries
                    .extend((!entry.text.is_empty()).then_some(Piece {
                        continues: true,
                        ..entry
                    }));
                return Ok(page);
            }
            room = room.saturating_sub(budget::size(&piece));
            entry.text += piece;
        }
        page.entries.push(entry);
    }
    Ok(page)
}
