//! The doubts of a log or of one record.

use crate::{Drift, Schema};
use adr_core::doubts::{Doubt, DoubtKind, Extent, Strength};
use adr_core::{Effective, Record};
use schemars::JsonSchema;
use serde::Serialize;

/// The output of `adr doubts --json`.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Doubts<'a> {
    /// The version of this format.
    pub schema: Schema,
    /// By record, the most strongly doubted first.
    pub doubts: Vec<DoubtRow<'a>>,
    /// With `--code`: where the log and the code have drifted apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<Drift<'a>>,
}

/// A quoted sign that a record's effective status may not be the whole truth.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DoubtRow<'a> {
    /// The key of the doubted record.
    pub record: String,
    /// The ID of the doubted record.
    pub id: &'a str,
    /// The status that the rules give it, which no doubt changes.
    pub effective: Effective,
    /// What sort of sign it is.
    pub kind: DoubtKind,
    /// The file that holds the sign.
    pub path: String,
    /// The line where the sentence starts, from 1.
    pub line: usize,
    /// The sentence.
    pub quote: String,
    /// The ID of the record that is said to replace the doubted one.
    pub other: Option<&'a str>,
    /// Whether the sentence speaks of a part of the record only.
    pub partial: bool,
    /// The words that name that part.
    pub scope: Option<String>,
    /// How likely the sign is to be right.
    pub strength: Strength,
    /// A short name that changes only when the sentence does.
    pub fingerprint: String,
    /// The command that writes what the sentence says into the headers, with `--write`.
    pub confirm: String,
}

impl<'a> Doubts<'a> {
    /// The view of what [`adr_core::Log::doubts`] or [`adr_core::Log::doubts_about`] gave.
    pub fn of(doubts: &[Doubt<'a>]) -> Self {
        let doubts = Self::by_record(doubts).into_iter().flatten();
        Self {
            schema: Schema::CURRENT,
            doubts: doubts.map(DoubtRow::of).collect(),
            code: None,
        }
    }

    /// One line with the number of doubted records and the command that lists them, if there is any.
    pub fn notice(doubts: &[Doubt<'a>]) -> Option<String> {
        let records = match Self::by_record(doubts).len() {
            0 => return None,
            1 => "1 record".into(),
            count => format!("{count} records"),
        };
        Some(format!(
            "The log's own words cast doubt on the status of {records}: see `adr doubts`."
        ))
    }

    /// The doubts of each record, with the most strongly doubted record first.
    pub fn by_record<'d>(doubts: &'d [Doubt<'a>]) -> Vec<&'d [Doubt<'a>]> {
        let mut groups: Vec<&[Doubt]> = doubts.chunk_by(|a, b| a.record == b.record).collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group[0].strength));
        groups
    }
}

impl<'a> DoubtRow<'a> {
    /// One doubt as plain data.
    pub fn of(doubt: &Doubt<'a>) -> Self {
        Self {
            record: doubt.record.key(),
            id: doubt.record.id(),
            effective: doubt.record.effective(),
            kind: doubt.kind,
            path: doubt.path.clone(),
            line: doubt.line,
            quote: doubt.quote.clone(),
            other: doubt.other.map(Record::id),
            partial: doubt.extent != Extent::Whole,
            scope: doubt.extent.scope().map(String::from),
            strength: doubt.strength,
            fingerprint: doubt.fingerprint.clone(),
            confirm: doubt.command_to_confirm(),
        }
    }
}
