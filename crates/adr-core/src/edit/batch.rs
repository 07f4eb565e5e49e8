//! Many edits of one record, such as one that replaces thousands, in linear time.

use super::{Document, Edit, splice};
use crate::{Error, Record};
use std::collections::HashSet;

/// These are made one by one. The first may start a field, and the second turn it into a list.
const PIONEERS: usize = 2;

impl Edit<'_> {
    /// The result of [`Edit::apply`] for each edit in turn.
    pub fn apply_all(edits: &[Self], record: Record, text: &str) -> Result<String, Error> {
        let one_by_one =
            |edits: &[Self], text: String| edits.iter().try_fold(text, |text, edit| edit.apply(record, &text));
        let only_claims = edits.iter().all(|edit| edit.claim().is_some());
        let Some(document) = (only_claims && edits.len() > PIONEERS).then(|| Document::read(record, text)).flatten()
        else {
            return one_by_one(edits, text.into());
        };
        let mut seen = HashSet::new();
        let open: Vec<Self> =
            edits.iter().copied().filter(|edit| !edit.holds(&document) && seen.insert(edit.claim())).collect();
        let (pioneers, others) = open.split_at(PIONEERS.min(open.len()));
        let text = one_by_one(pioneers, text.into())?;
        Self::together(others, record, &text).map_or_else(|| one_by_one(others, text), Ok)
    }

    /// Where the first edit is an insertion of its entry, inserts the others' alike, and reads back only the result.
    fn together(edits: &[Self], record: Record, text: &str) -> Option<String> {
        let (first, before) = (edits.first()?, Document::read(record, text)?);
        let edited = first.apply(record, text).ok()?;
        let at = text.bytes().zip(edited.bytes()).take_while(|(old, new)| old == new).count();
        let inserted = edited.get(at..)?.strip_suffix(text.get(at..)?)?;
        let forms = first.entry(&before)?.into_forms();
        let (form, (opening, ending)) =
            forms.iter().enumerate().find_map(|(form, words)| Some((form, inserted.split_once(words)?)))?;
        let insertions =
            edits.iter().map(|edit| Some([opening, &edit.entry(&before)?.into_forms()[form], ending].concat()));
        let all = splice(text, [(at..at, insertions.collect::<Option<String>>()?)]);
        Self::reads_back(edits, &before, &all).then_some(all)
    }
}
