//! What the shown record itself says has changed.

use crate::opening;
use adr_core::text::{clip_at_word, printable};
use adr_core::{Body, ChangeKind, LaterChange};
use schemars::JsonSchema;
use serde::Serialize;

/// A section, banner or note of a record that changes its decision.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Amendment {
    /// Its first line in the file, from 1.
    pub line: usize,
    /// Its last line.
    pub end_line: usize,
    /// The date that it gives for itself.
    pub date: Option<String>,
    /// Its words as written, without struck-out text.
    pub text: String,
    /// Whether `text` is only its start.
    pub opening_only: bool,
}

/// The later changes that have words to serve, newest first.
pub(super) fn of(body: &Body, changes: &[LaterChange], most: usize) -> Vec<Amendment> {
    let written = changes.iter().filter(|change| is_written(change));
    let amendments = written.take(most).map(|change| {
        let text = body.without_struck_out(change.passage);
        Amendment {
            line: change.line,
            end_line: change.passage.last_line(),
            date: change.date.map(|date| date.to_string()),
            text: printable(text.trim_end()).into(),
            opening_only: false,
        }
    });
    amendments.collect()
}

pub(super) fn is_written(change: &LaterChange) -> bool {
    change.kind != ChangeKind::StruckOut
}

impl Amendment {
    pub(super) fn shorten_to(&mut self, bytes: usize) {
        if self.text.len() > bytes {
            self.text = match opening::of(&self.text, bytes) {
                "" => clip_at_word(&self.text, bytes).into(),
                whole_sentences => whole_sentences.into(),
            };
            self.opening_only = true;
        }
    }
}
