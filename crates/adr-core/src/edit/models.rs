//! The log's newest records, as models for a new one.

use super::filling::{Filler, Source, UsualTitle};
use super::shared::Shared;
use super::{Naming, skeleton};
use crate::header::Header;
use crate::vocabulary::{Label, Vocabulary};
use crate::{Declared, Markup, Record};

/// A larger record or template, in bytes, is no model for a new one.
pub(super) const LARGEST_MODEL: u64 = 1 << 20;
/// How many of the newest records may lend their outline. Older ones may show ways that the log has given up.
const MOST_OUTLINES: usize = 6;
/// How many records, spread over the log, must agree on a field's value. It bounds the files that are read.
const MOST_WITNESSES: usize = 200;

/// One of the log's newest records.
pub(super) struct Model<'a> {
    pub(super) record: Record<'a>,
    pub(super) text: String,
}

impl Model<'_> {
    pub(super) fn title(&self, vocabulary: &Vocabulary) -> Option<UsualTitle<'_>> {
        let title = Header::read(&self.text, self.record.markup(), vocabulary).title?;
        Some(UsualTitle {
            marks: &self.text[title.span.start..title.content.start],
            words: &self.text[title.content],
        })
    }

    fn has_status(&self) -> bool {
        self.record.declared() != Declared::Unknown
    }
}

/// The newest records in this markup. Those with a status come first.
pub(super) fn newest<'a>(naming: &Naming<'a>, markup: Markup) -> Vec<Model<'a>> {
    let mut models = Vec::new();
    for &record in &naming.models {
        if can_be_model(record, markup)
            && let Ok(text) = record.text()
        {
            models.push(Model { record, text });
        }
    }
    models.sort_by_key(|model| !model.has_status());
    models
}

fn can_be_model(record: Record, markup: Markup) -> bool {
    record.markup() == markup && record.sections().len() == 0 && record.size() <= LARGEST_MODEL
}

/// The new record in the first outline of a model that reads back.
pub(super) fn fill_outline(models: &[Model], filler: &Filler) -> Option<String> {
    // Should a shared field keep the record from reading back, the bare outline still serves.
    for shared in [shared_by(models, filler), Shared::default()] {
        for outline in outlines(models, &shared, filler) {
            if let Ok(filled) = filler.fill(&outline, Source::Pattern) {
                return Some(filled);
            }
        }
    }
    None
}

/// The outlines that have more than a title. Those with a Decision section come first.
fn outlines(models: &[Model], shared: &Shared, filler: &Filler) -> Vec<String> {
    let mut outlines = Vec::new();
    for model in models.iter().take(MOST_OUTLINES) {
        let outline = skeleton::of_record(&model.text, filler.markup, shared, filler.vocabulary);
        if filler.headings(&outline).len() > 1 || shared.has_fields() {
            outlines.push(outline);
        }
    }
    outlines.sort_by_key(|outline| !filler.headings(outline).contains(&Some(Label::Decision)));
    outlines
}

fn shared_by(models: &[Model], filler: &Filler) -> Shared {
    let Some(first) = models.first() else {
        return Shared::default();
    };
    // Among records that have a status, one without is a stray that should not cost the log its fields.
    let typical: Vec<&str> = models
        .iter()
        .filter(|model| model.has_status() || !first.has_status())
        .map(|model| model.text.as_str())
        .collect();
    let all = first.record.log().records_in(first.record.root());
    let stride = all.len().div_ceil(MOST_WITNESSES).max(1);
    let witnesses = all
        .iter()
        .step_by(stride)
        .filter(|record| can_be_model(**record, filler.markup))
        .filter_map(|record| record.text().ok());
    Shared::of(&typical, witnesses, filler.markup, filler.vocabulary)
}
