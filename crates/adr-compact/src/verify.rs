//! Reads a planned log again, and refuses unless only the intended things changed.

use crate::error::{Error, Result, refuse};
use adr_core::check;
use adr_core::{Effective, Log, Record};
use std::collections::HashMap;

/// The statuses that a change is meant to bring about. All others must stay.
#[derive(Default)]
pub(crate) struct Intent {
    /// By the key of the whole record, since the entries of one file do not follow each other.
    statuses: HashMap<String, Vec<Expected>>,
    /// From old paths to new ones.
    pub(crate) moves: HashMap<String, String>,
}

/// The statuses that one record or section may have afterwards.
struct Expected {
    /// `None` is the whole record.
    section: Option<String>,
    statuses: Vec<Effective>,
}

impl Intent {
    pub(crate) fn expect(&mut self, record: Record, statuses: &[Effective]) {
        let of_whole = self.statuses.entry(record.whole().key()).or_default();
        of_whole.push(Expected {
            section: record.section().map(String::from),
            statuses: statuses.into(),
        });
    }

    /// Expects what an accepted successor does to `old`, or to the part that `scope` names.
    pub(crate) fn expect_replaced(&mut self, old: Record, scope: Option<&str>) {
        if scope.is_none() {
            self.expect(old, &[Effective::Superseded]);
        } else if old.effective() == Effective::Live {
            self.expect(old, &[Effective::Partial]);
        }
    }

    pub(crate) fn verify(&self, before: &Log, after: &Log) -> Result<()> {
        if let Some(error) = check::introduced_errors(before, after).first() {
            refuse!(
                "this would bring a fault into the log: {} ({} in {})",
                error.message,
                error.code,
                error.path
            );
        }
        for old in before.records_and_sections() {
            let Some(new) = after.by_key(&self.key_afterwards(old)) else {
                return Err(no_longer_read(old));
            };
            if !self.allows(old, new.effective()) {
                refuse!(
                    "{} is {} and would be {} afterwards, which is not what was asked; \
                     see `adr explain {}`",
                    old.id(),
                    old.effective(),
                    new.effective(),
                    old.argument()
                );
            }
        }
        Ok(())
    }

    fn key_afterwards(&self, record: Record) -> String {
        match self.moves.get(record.path()) {
            Some(to) => record.key().replacen(record.path(), to, 1),
            None => record.key(),
        }
    }

    /// Whether `record` may have `status` after the change.
    fn allows(&self, record: Record, status: Effective) -> bool {
        let Some(of_whole) = self.statuses.get(&record.whole().key()) else {
            return status == record.effective();
        };
        let own = of_whole
            .iter()
            .rfind(|expected| expected.section.as_deref() == record.section());
        if let Some(own) = own {
            return own.statuses.contains(&status);
        }
        // A container follows its sections, and they follow it. No section follows another.
        let is_container = record.section().is_none();
        let container_changes = of_whole.iter().any(|expected| expected.section.is_none());
        is_container || container_changes || status == record.effective()
    }
}

/// The same record in another state of its log.
pub(crate) fn again<'a>(log: &'a Log, record: Record) -> Result<Record<'a>> {
    log.by_key(&record.key())
        .ok_or_else(|| no_longer_read(record))
}

fn no_longer_read(record: Record) -> Error {
    Error::Refused(format!(
        "{} would no longer be read as a record, so nothing was changed",
        record.id()
    ))
}
