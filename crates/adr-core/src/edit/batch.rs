//! Many edits of one record, such as one that replaces thousands, in linear time.

use super::change::{Change, Editable};
use super::fields::{self, Place};
use super::{Document, Edit};
use crate::{Error, Record};
use std::collections::HashSet;

/// These are made one by one. The first may start a field, and the second turn it into a list.
const PIONEERS: usize = 2;

impl Edit<'_> {
    /// The result of [`Edit::apply`] for each edit in turn.
    pub fn apply_all(edits: &[Self], record: Record, text: &str) -> Result<String, Error> {
        if edits.len() <= PIONEERS || edits.iter().any(|edit| edit.relation().is_none()) {
            return Self::one_by_one(edits, record, text);
        }
        let Some(document) = Document::read(record, text) else {
            return Self::one_by_one(edits, record, text);
        };
        let mut seen = HashSet::new();
        let open: Vec<Self> = edits
            .iter()
            .copied()
            .filter(|edit| !edit.holds(&document) && seen.insert(edit.relation()))
            .collect();
        let mut text = text.to_owned();
        for alike in open.chunk_by(|one, other| one.shares_a_field_with(*other)) {
            let (pioneers, others) = alike.split_at(PIONEERS.min(alike.len()));
            text = Self::one_by_one(pioneers, record, &text)?;
            text = match Self::together(others, record, &text) {
                Some(edited) => edited,
                None => Self::one_by_one(others, record, &text)?,
            };
        }
        Ok(text)
    }

    fn one_by_one(edits: &[Self], record: Record, text: &str) -> Result<String, Error> {
        edits
            .iter()
            .try_fold(text.to_owned(), |text, edit| edit.apply(record, &text))
    }

    fn shares_a_field_with(self, other: Self) -> bool {
        match (self.relation(), other.relation()) {
            (Some(own), Some(other)) => {
                own.verb == other.verb && own.is_partial == other.is_partial
            }
            _ => false,
        }
    }

    /// Puts every addition in the place that suits the first, and reads back only the result.
    fn together(edits: &[Self], record: Record, text: &str) -> Option<String> {
        let first = edits.first()?;
        let before = Document::read(record, text)?;
        let editable = Editable::of(&before, &[]);
        let places = fields::places(&before, &first.addition(&before)?);
        let place = places
            .iter()
            .find(|place| Self::all_in(place, &edits[..1], &before, &editable).is_some())?;
        Self::all_in(place, edits, &before, &editable)
    }

    fn all_in(
        place: &Place,
        edits: &[Self],
        before: &Document,
        editable: &Editable,
    ) -> Option<String> {
        let change: Option<Change> = edits
            .iter()
            .map(|edit| place.fill(before, &edit.addition(before)?))
            .collect();
        let edited = editable.apply(change?)?;
        Self::reads_back(edits, before, &edited).then_some(edited)
    }
}
