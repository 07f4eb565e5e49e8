//! Why one record has its status.

use crate::{DoubtRow, RelationRow, Row, Schema};
use adr_core::{Evidence, Record};
use schemars::JsonSchema;
use serde::Serialize;

/// The output of `adr explain --json`.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Explanation<'a> {
    /// The version of this format.
    pub schema: Schema,
    /// The record.
    #[serde(flatten)]
    pub record: Row<'a>,
    /// The rule, in words.
    pub because: String,
    /// Each statement that was used or set aside.
    pub evidence: Vec<Evidence>,
    /// Every relation that has the record at either end.
    pub relations: Vec<RelationRow<'a>>,
    /// The signs that the status is not the whole truth, the strongest first.
    pub doubts: Vec<DoubtRow<'a>>,
}

impl<'a> Explanation<'a> {
    /// The explanation of a record or section.
    pub fn of(record: Record<'a>) -> Self {
        Self {
            schema: Schema::CURRENT,
            record: Row::of(record),
            because: record.reason(),
            evidence: record.evidence(),
            relations: record.relations().filter_map(RelationRow::of).collect(),
            doubts: record.doubts().iter().map(DoubtRow::of).collect(),
        }
    }
}
