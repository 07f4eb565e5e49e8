//! Long texts in pages that each fit one response.

use crate::error::{Error, Result};
use adr_context::{Cursor, Schema, budget};
use schemars::JsonSchema;
use serde::Serialize;

/// Even if every character needs an escape, one piece fits a page.
const PIECE: usize = 1000;
/// Room for `next` and `required_done`, which are set once the page is full.
const LATE_FIELDS: usize = 100;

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

impl Piece {
    pub(super) fn whole(id: &str, path: Option<&str>, text: String) -> Self {
        Self {
            id: id.into(),
            path: path.map(String::from),
            text,
            continues: false,
        }
    }
}

/// Some texts to page through.
pub(super) struct Texts<'a> {
    pub(super) plan: &'a str,
    /// Describes all that the texts depend on, so that a cursor into other texts is refused.
    pub(super) subject: &'a dyn Fn() -> String,
    pub(super) count: usize,
    /// The number of a text that starts a page of its own.
    pub(super) page_break: Option<usize>,
    /// Gives a whole text by its number. Only those of one page are read.
    pub(super) read: &'a dyn Fn(usize) -> Result<Piece>,
}

impl Texts<'_> {
    pub(super) fn page(&self, cursor: Option<&str>) -> Result<Page> {
        let cursors = Cursor::new(self.subject);
        let Some((first_text, first_part)) = cursors.read(cursor) else {
            return Err(Error::Usage(adr_context::QueryError::Cursor.to_string()));
        };
        let mut page = Page {
            schema: Schema::CURRENT,
            plan: self.plan.into(),
            entries: Vec::new(),
            required_done: None,
            next: None,
        };
        let mut room = budget::room_beside(&page) - LATE_FIELDS;
        for at in first_text..self.count {
            let mut entry = (self.read)(at)?;
            let text = std::mem::take(&mut entry.text);
            room = room.saturating_sub(budget::size(&entry) + ",".len());
            let served = if at == first_text { first_part } else { 0 };
            for (part, piece) in budget::pieces(&text, PIECE).enumerate().skip(served) {
                // The first piece is always taken, so that every page makes headway.
                let is_first = at == first_text && part == first_part;
                let is_break = self.page_break == Some(at) && part == 0;
                if !is_first && (is_break || budget::size(&piece) > room) {
                    page.next = Some(cursors.write((at, part)));
                    if !entry.text.is_empty() {
                        entry.continues = true;
                        page.entries.push(entry);
                    }
                    return Ok(page);
                }
                room = room.saturating_sub(budget::size(&piece));
                entry.text += piece;
            }
            page.entries.push(entry);
        }
        Ok(page)
    }
}
