//! The doubts about the records that a call reads, as a warning carries them.

use crate::notices::{MOST_ITEMS, PATH_BYTES};
use crate::reads::Reading;
use adr_core::doubts::Doubt;
use adr_core::text::{clip, clip_at_word, one_line};
use adr_core::{Log, Record};
use std::collections::HashMap;

/// A shorter piece of a sentence says nothing.
const LEAST_QUOTE_BYTES: usize = 40;

/// The doubts about some records, the strongest first for each.
#[derive(Default)]
pub(crate) struct Doubted<'a>(HashMap<Record<'a>, Vec<Doubt<'a>>>);

/// The strongest doubt about a record, before it is fitted to the budget.
pub(crate) struct Caveat {
    /// Such as "Doubted at line 40 of ADR-12".
    place: String,
    quote: String,
}

impl<'a> Doubted<'a> {
    /// The doubts about the records that are read, and about those that are said to hold in their place.
    pub(crate) fn of(log: &'a Log, reading: &Reading<'a>) -> Self {
        let mut records: Vec<Record> = reading.records.iter().map(|read| read.record).collect();
        for file in &reading.single_files {
            records.extend(&file.entries);
        }
        let holders = log.holders();
        let mut named = records.clone();
        for record in records {
            let now = holders.of(record).unwrap_or_default();
            named.extend(now.iter().take(MOST_ITEMS));
        }
        // Every file of the log is searched for these records, so they are asked for all at once.
        let mut doubted = Self::default();
        for doubt in log.doubts_about(&named) {
            doubted.0.entry(doubt.record).or_default().push(doubt);
        }
        doubted
    }

    pub(crate) fn has(&self, record: Record<'a>) -> bool {
        self.0.contains_key(&record.whole())
    }

    /// What follows a record's name in a list.
    pub(crate) fn mark(&self, record: Record<'a>) -> &'static str {
        if self.has(record) { " (doubted)" } else { "" }
    }

    pub(crate) fn caveat(&self, record: Record<'a>) -> Option<Caveat> {
        let doubts = self.0.get(&record.whole())?;
        let strongest = doubts.first()?;
        let place = place_of(strongest);
        let place = match doubts.len() {
            1 => format!("Doubted at {place}"),
            count => format!("Doubted in {count} places, first at {place}"),
        };
        Some(Caveat {
            place: one_line(&place),
            quote: one_line(&strongest.quote),
        })
    }
}

impl Caveat {
    /// The bytes that it takes with no quotation.
    pub(crate) fn least_bytes(&self) -> usize {
        self.text(0).len()
    }

    /// The place always, and as much of the sentence as fits in `bytes`.
    pub(crate) fn text(&self, bytes: usize) -> String {
        let room = bytes.saturating_sub(format!(" {}: \"\"", self.place).len());
        if room < LEAST_QUOTE_BYTES.min(self.quote.len().max(1)) {
            return format!(" {}.", self.place);
        }
        format!(" {}: \"{}\"", self.place, clip_at_word(&self.quote, room))
    }
}

/// A record's ID is far shorter than its path, and `adr show` takes it.
fn place_of(doubt: &Doubt) -> String {
    let line = doubt.line;
    if doubt.path == doubt.record.path() {
        return format!("line {line} of its file");
    }
    match doubt.record.log().get(&doubt.path) {
        Some(teller) => format!("line {line} of {}", clip(teller.id(), PATH_BYTES)),
        None => format!("{}:{line}", clip(&doubt.path, PATH_BYTES)),
    }
}
