//! The records that match a filter, newest first.

use crate::{QueryError, Row, Schema, budget};
use adr_core::{Effective, Log, Record};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeSet;

/// The output of `adr list --json`.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct List<'a> {
    /// The version of this format.
    pub schema: Schema,
    /// The records, newest first.
    pub records: Vec<Row<'a>>,
}

/// Which records to list. The default takes all.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Any of these.
    pub statuses: Vec<StatusFilter>,
    /// A domain, in any letter case.
    pub domain: Option<String>,
}

/// An effective status, or a group of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StatusFilter {
    /// Exactly this status.
    Is(Effective),
    /// Live and partial records, then unknown ones, which may hold as well.
    Current,
    /// Superseded, deprecated and rejected records.
    Retired,
}

impl std::str::FromStr for StatusFilter {
    type Err = QueryError;

    fn from_str(name: &str) -> Result<Self, QueryError> {
        match name.to_lowercase().as_str() {
            "current" => Ok(Self::Current),
            "retired" => Ok(Self::Retired),
            lowercase => {
                let status = Effective::ALL
                    .into_iter()
                    .find(|status| status.name() == lowercase);
                status
                    .map(Self::Is)
                    .ok_or_else(|| QueryError::Status(name.into()))
            }
        }
    }
}

impl Filter {
    /// Takes only the records that have one of these statuses.
    #[must_use]
    pub fn with_statuses(mut self, statuses: impl IntoIterator<Item = StatusFilter>) -> Self {
        self.statuses = statuses.into_iter().collect();
        self
    }

    /// Takes only the records of this domain.
    #[must_use]
    pub fn with_domain(mut self, domain: impl Into<String>) -> Self {
        self.domain = Some(domain.into());
        self
    }

    /// The matching records, newest first.
    pub fn apply<'a>(&self, log: &'a Log) -> Result<Vec<Record<'a>>, QueryError> {
        let mut records = log.newest_first();
        if let Some(name) = &self.domain {
            let wanted = name.to_lowercase();
            records.retain(|record| record.domains().contains(&wanted));
            if records.is_empty() {
                let known: BTreeSet<String> = log.records().flat_map(Record::domains).collect();
                return Err(QueryError::Domain {
                    name: adr_core::text::clip(name, 80).into(),
                    known: budget::first_few(known, 60),
                });
            }
        }
        let takes = |filter: &StatusFilter, status: Effective| match *filter {
            StatusFilter::Is(wanted) => status == wanted,
            StatusFilter::Current => status.may_hold(),
            StatusFilter::Retired => status.is_retired(),
        };
        records.retain(|record| {
            self.statuses.is_empty()
                || self
                    .statuses
                    .iter()
                    .any(|filter| takes(filter, record.effective()))
        });
        if self.statuses.contains(&StatusFilter::Current) {
            records.sort_by_key(|record| record.effective() == Effective::Unknown);
        }
        Ok(records)
    }
}

impl<'a> List<'a> {
    /// The list of these records.
    pub fn of(records: &[Record<'a>]) -> Self {
        Self {
            schema: Schema::CURRENT,
            records: records.iter().copied().map(Row::of).collect(),
        }
    }
}
